"""When a message is due, and how it is worded."""

import subprocess

import pytest

from run_ledger_cli.notify.escaping import plain, shell_word
from run_ledger_cli.notify.messages import compose
from run_ledger_cli.notify.news import News, Topic
from run_ledger_cli.notify.outbox import Outbox, Pace


def news(topic=Topic.FAILED, pipeline="orders", **fields):
    fields = {
        "examples": ["an example"],
        "next_step": "a command",
        "is_good": topic is Topic.RECOVERED,
    } | fields
    return News(topic, pipeline, 1, "noon", **fields)


def sent(arrivals, seconds):
    """The second of each message and the counts in it, given the news that comes in each second."""
    outbox, messages = Outbox(Pace()), []
    for now in range(seconds):
        for item in arrivals.get(now, ()):
            outbox.add(item, now)
        if outbox.is_due(now):
            messages.append((now, {f"{item.pipeline} {item.topic}": item.count for item in outbox.take()}))
            outbox.note_sent(now)
    return messages


def test_a_burst_is_one_message():
    assert sent({second: [news()] * 25 for second in range(40)}, 2000) == [(49, {"orders failed": 1000})]


def test_a_steady_stream_is_told_within_a_minute_and_then_every_quarter_of_an_hour():
    messages = sent({second: [news()] for second in range(1000)}, 3000)
    assert [(second, *counts.values()) for second, counts in messages] == [(60, 61), (960, 900), (1860, 39)]


def test_another_pipelines_failure_does_not_wait_for_that():
    arrivals = {0: [news()], 100: [news()], 200: [news(pipeline="payroll")]}
    assert sent(arrivals, 2000)[1:] == [(210, {"orders failed": 1, "payroll failed": 1})]


def test_a_failure_after_a_recovery_is_told_at_once_and_flapping_is_not():
    arrivals = {
        second: [news(Topic.RECOVERED if second % 200 else Topic.FAILED)] for second in range(0, 900, 100)
    }
    assert [second for second, _ in sent(arrivals, 900)] == [10, 110, 210]


def test_a_url_that_refuses_is_tried_less_and_less_often_and_loses_nothing():
    outbox, tries = Outbox(Pace(gather_s=0)), []
    for now in range(1200):
        outbox.add(news(causes={f"cause {now}": 1}), now)
        if outbox.is_due(now):
            tries.append(now)
            outbox.take()
            outbox.note_refused(now)
    assert tries == [0, 2, 6, 14, 30, 62, 126, 254, 510, 810, 1110]
    [summed] = outbox.unsent
    assert (summed.count, len(summed.examples), len(summed.causes)) == (1200, 3, 20)


def test_a_failed_backfill_is_not_lost_among_those_that_succeeded():
    good = news(Topic.ENDED, is_good=True, examples=["fine"] * 3, next_step="")
    message = compose([good.followed_by(news(Topic.ENDED, examples=["broken"]))], 1000)
    assert (message.body.splitlines()[1], message.severity) == ("broken", "failure")


@pytest.mark.parametrize("longest", [80, 160, 824, 3500])
def test_a_message_fits_its_service_and_starts_with_the_worst(longest):
    items = [news(Topic.RECOVERED, "a"), *(news(Topic.LATE, f"p{number}") for number in range(500)), news()]
    message = compose(items, longest)
    assert message.title == "run-ledger: orders: 1 run failed, and 501 more"
    assert len(message.body) <= longest
    assert message.body.startswith("orders: 1 run failed\nan example")
    assert " more. See" in message.body


@pytest.mark.parametrize(
    "key",
    [
        "<!channel>",
        "@everyone",
        "[a](b)",
        "&lt;b&gt;",
        "it's $(x) `y` \\x41 <a>1",
        "a\nb\x85\u202e<",
        "Zoë & co",
    ],
)
def test_a_key_is_no_markup_and_a_shell_reads_it_back(key):
    word = shell_word(key)
    assert not set(plain(key) + word) & set("<>@[]\n\x85\u202e")
    assert "&lt;" not in plain(key) + word
    echoed = subprocess.run(
        ["bash", "-c", f"printf %s {word}"], capture_output=True, env={"LC_ALL": "C.UTF-8"}
    )
    assert echoed.stdout.decode() == key
