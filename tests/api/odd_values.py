"""Requests with odd values in them, built from the descriptors, so that a new field is covered at once."""

import json

from google.protobuf.descriptor import FieldDescriptor

TEXTS = [
    *(
        "",
        " ",
        "\0",
        "a\0b",
        "\n",
        "\x1b[2J",
        "'",
        '"; --',
        "%",
        "%s {0} $1 :x ?",
        "\\",
        "../..",
        "*",
        ",",
        ":",
    ),
    *(
        "é",
        "İß",
        "\U0001f600",
        "\u202e",
        "\ufeff",
        "\uffff",
        "²",
        "٣",
        "null",
        "unknown",
        "nan",
        "inf",
        "1e999",
    ),
    *("0", "-1", "1", "9" * 19, "9" * 5_000, "x" * 250, "x" * 251, "語" * 250, "語" * 2_000, "x" * 70_000),
]
DATES = [
    *("2026-03-02", "2026-04-03", "2026-11-30", "2026-12-01T12:00Z", "2027-01-01", "2026-03-08T02:30"),
    *("0000-00-00", "0001-01-01", "0001-01-01T00:00+23:59", "1677-01-01", "1900-01-01", "1969-12-31"),
    *(
        "1970-01-01",
        "2262-04-12",
        "9998-12-31",
        "9999-12-31",
        "9999-12-31T23:59:59.999999-23:59",
        "2026-02-30",
    ),
    *("2026-03-01T24:00", "2026-03-01T23:59:60", "2026-03-01T00:00:00.0000001", "2026-03-01T00:00+99:99"),
    *("2026-W10", "2026-03", "now", "12:30", "P1D", "2026-03-01/2026-03-02"),
]
DURATIONS = [
    "0s",
    "1s",
    "-1s",
    "0.0000001s",
    "90m",
    "1d",
    "3",
    "P1M",
    "PT",
    "36500d",
    "999999d",
    "9" * 30 + "d",
]
SCHEDULES = [
    *(
        "@hourly",
        "@yearly",
        "@once",
        "@continuous",
        "@",
        "* * * * *",
        "*/0 * * * *",
        "0 0 30 2 *",
        "0 0 29 2 *",
    ),
    *("0 0 L * 5#5", "0 0 * * 1#0", "59-0/7 * * * *", "0 0 29 2 1#5", "* * * *", "² * * * *", *DURATIONS),
]
OBJECTS = [
    *(
        '{"a": 1}',
        "{}",
        "[]",
        "{",
        '{"a": NaN}',
        '{"a": 1e999}',
        '{"a": "\\u0000"}',
        '{"\\ud800": "\\udfff"}',
    ),
    *('{"": ""}', '{"a": ' + "9" * 5_000 + "}", '{"a": ' + "[" * 900 + "]" * 900 + "}", "[" * 30_000),
    json.dumps({"a": "x" * 60_000}),
]
NAMES = ["orders", "payroll", "orders_elsewhere", "fresh"]
VERSIONS = ["orders-v1", "payroll-v1", "orders", "abcd", "abcd+", "+", "unknown"]

# What gets past the first check of a field, by a part of the field's name.
LIKELY = {
    "date interval_ _at as_of before": DATES,
    "delay lookback timeout pause_between batch_size": DURATIONS,
    "schedule": SCHEDULES,
    "timezone": ["Pacific/Apia", "America/New_York", "Etc/GMT-14", "America", "/", "tzdata.zi", "+07:00"],
    "json": OBJECTS,
    "pipeline name upstream after": NAMES,
    "version produced_by": VERSIONS,
    "window": ["22:00-06:00", "00:00-00:00", "24:00-24:00", "11:59-12:01", "99:99-0:0"],
    "rate": ["60/hour", "0/hour", "1/0s", "0.0000001/day", "9" * 30 + "/second", "1/999999d", "/"],
    "stages": ["1,3", "0", "1,,2", "9" * 30, "1," * 900 + "1"],
    "page_token": [
        "0:0",
        "1:0",
        "-1:1",
        f"{-(10**17)}:{10**17}",
        f"0:{4 * 10**17}",
        str(4 * 10**17),
        "2147483648",
    ],
    "types": ["attempt_ended", "run_created", "token_created"],
    "request_id": ["again"],
}
BYTES = [b"", b"\0", b"\xff\xfe", b"\x1b[2J", bytes(32), b"\xff" * 70_000]
INT32 = [0, -1, 1, 2, 3, 1_000, 10_001, 2**31 - 1, -(2**31)]
INT64 = [*INT32, 2**31, 2**53, 2**63 - 1, -(2**63)]


def disturb(message, random, ids):
    """Give one field, at any depth, an odd value. `ids` are numbers that mean something to the ledger."""
    if not message.DESCRIPTOR.fields:
        return
    fields = message.DESCRIPTOR.fields
    field = random.choices(
        fields, [len(item.message_type.fields) if item.message_type else 1 for item in fields]
    )[0]
    held = getattr(message, field.name)
    if field.message_type and field.message_type.GetOptions().map_entry:
        key, value = field.message_type.fields
        name = random.choice(["orders", _value(key, random, ids)])
        if value.message_type:
            disturb(held[name], random, ids)
        else:
            held[name] = _value(value, random, ids)
    elif field.message_type and field.is_repeated:
        if not held or random.random() < 0.2:
            held.add().MergeFrom(held[0])
        disturb(random.choice(held), random, ids)
    elif field.message_type:
        disturb(held, random, ids)
    elif field.is_repeated:
        value = _value(field, random, ids)
        copies = random.choice([1, 1, 1, 2, 1_001]) if len(str(value)) < 100 else 1
        held.extend([value] * copies)
    else:
        setattr(message, field.name, _value(field, random, ids))


def _value(field, random, ids):
    match field.type:
        case FieldDescriptor.TYPE_STRING:
            likely = [
                text
                for parts, texts in LIKELY.items()
                for part in parts.split()
                if part in field.name
                for text in texts
            ]
            return random.choice(likely if likely and random.random() < 0.7 else TEXTS)
        case FieldDescriptor.TYPE_BYTES:
            return random.choice(BYTES)
        case FieldDescriptor.TYPE_BOOL:
            return random.random() < 0.8
        case FieldDescriptor.TYPE_ENUM:
            return random.choice([*field.enum_type.values_by_number, -1, 99, 2**31 - 1])
        case FieldDescriptor.TYPE_INT32:
            return random.choice(INT32)
        case FieldDescriptor.TYPE_INT64:
            return random.choice(random.choice([INT64, ids]))
    raise AssertionError(f"{field.full_name} is of a type that has no odd values here yet")
