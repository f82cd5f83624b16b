"""The repair's picture, the graph, the heat map, whole logs, and what is done by hand."""

import re

import pytest

from run_ledger_web.graph_layout import HEIGHT, lay_out
from run_ledger_web.output_lines import as_markup, split_lines
from tests.support.ledger import november
from tests.web import story
from tests.web.pages import Page, counted_page

REPAIR = "/pipelines/orders/repair"


def drawn(page, word):
    return len(re.findall(rf"2026-[-\d: ]+ · {word}", page.text))


async def test_a_repair_goes_from_the_picture_to_the_before_and_after(ledger, visitor):
    worker, days = await story.load_orders(ledger), story.TAINTED_DAYS
    position = (await ledger.client.get_checkpoint()).position

    first = await counted_page(visitor, REPAIR)
    assert "Code B · 15 partitions · 2 versions" in first.text
    assert re.search(r"Simplify the status check.*? dollars [\d,]+ ▲ \+\d\d%", first.text)
    assert "Fix a typo" not in first.text
    calendar = await counted_page(visitor, "/pipelines/orders", by="version", all="yes")
    assert (
        "".join(cell.mark[-1] for cell in calendar.cells)
        == "A" * 12 + "B" * 15 + "C" * 13 + "D" * 9 + "E" * 11
    )
    assert drawn(first, "tainted") == 0
    assert drawn(await counted_page(visitor, REPAIR, introduced=story.BUG), "tainted") == days + 11

    plan = await counted_page(visitor, REPAIR, introduced=story.BUG, fixed=story.FIX)
    assert f"{3 * days} tainted partitions in 3 pipelines" in plan.text
    assert drawn(plan, "tainted") == 3 * days
    assert (await ledger.client.get_checkpoint()).position == position

    await ledger.client.mark_partitions("forecast", **november(1), status="succeeded", reason="by hand")
    changed = Page(await visitor.post(REPAIR, data=plan.form("start") | {"reason": "refunds"}), 409)
    assert f"nothing was started. It now covers {3 * days - 1} partitions" in changed.text
    assert (await ledger.client.count_partitions("orders")).tainted == 0

    address = (await visitor.post(REPAIR, data=changed.form("start"))).headers["location"]
    await story.work(ledger, worker, has_bug=False, jobs=days)
    assert drawn(Page(await visitor.get(address)), "(running, )?tainted") == 2 * days - 1
    assert re.search(
        r"ordersFocus 60 succeeded.*forecastFocus !21 tainted", (await counted_page(visitor, "/graph")).text
    )

    await story.work(ledger, worker, has_bug=False)
    ended = Page(await visitor.get(address))
    assert drawn(ended, "tainted") == 0
    assert len(re.findall(r"dollars, in all[\d,]+ → [\d,]+ -23%", ended.text)) == 3


async def test_the_heat_map_puts_the_worst_keys_first_and_pages_through_all(ledger, visitor):
    keys = [f"tenant{number:02}" for number in range(30)]
    await ledger.apply(keys=keys, idempotent=True, backfill_only=True)
    await ledger.client.mark_partitions("orders", **november(1, 3), status="succeeded", reason="fine")
    await ledger.client.invalidate_partitions("orders", **november(1, 3), keys="tenant27")
    await ledger.client.mark_partitions(
        "orders", **november(1, 2), keys="tenant28", status="failed", reason="no"
    )
    worker = await ledger.worker(keyed=True)
    await ledger.backfill(3, keys="tenant29", reprocess_behavior="completed")
    await worker.drain()
    await ledger.client.revoke_code_version("v1", reason="wrong")

    async def shown(**params):
        page = await counted_page(visitor, "/pipelines/orders/keys", **params)
        return page, [name for name in page.links if name.startswith("tenant")]

    page, first = await shown()
    order = ["tenant29", "tenant28", "tenant27", *keys[:27]]
    assert first + (await shown(page=2))[1] == order
    assert [drawn(page, word) for word in ("tainted", "failed", "stale")] == [1, 2, 3]
    assert (await shown(q="ANT1"))[1] == keys[10:20]
    assert (await shown(order="name", page=2))[1] == keys[25:]
    [uncounted] = [key async for key in ledger.client.list_keys("orders", search="29")]
    assert uncounted.tainted is None
    assert "Only some keys are drawn" in (await counted_page(visitor, REPAIR, tainted="yes")).text


async def test_the_whole_output_is_paged_searched_and_downloaded_while_tasks_run(ledger, visitor):
    await ledger.apply(schedule="", tasks=[{"name": "load"}, {"name": "check", "after": ["load"]}])
    await ledger.client.trigger_run("orders")
    worker = await ledger.worker()
    output = "".join(f"row {number} <é>\n" for number in range(1, 1201)).encode()
    await worker.send_logs(worker.held[0], (0, output[:8], "load"), (8, output[8:], "load"))

    end = Page(await visitor.get("/runs/1/output"))
    assert re.findall(r"row (\d+)", end.text) == [str(number) for number in range(701, 1201)]
    assert "load ▸running" in end.text
    assert "check …queued" in end.text
    assert "row 700 <é> Later lines" in Page(await visitor.get(end.links["Earlier lines"])).text
    assert (
        "1 of 1,200 lines match" in Page(await visitor.get("/runs/1/output", params={"q": "ROW 1 <É"})).text
    )
    assert (await visitor.get("/runs/1/output.txt")).content == output
    assert " so far" in Page(await visitor.get("/runs/1")).text


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("10%\r50%\r100%\n", ["100%"]),
        ("loading\rok\r\nnext", ["okading", "next"]),
        ("loading\r\x1b[Kok\n", ["ok"]),
        ("loading\rok\x1b[K\n", ["ok"]),
        ("\x1b[31mred\x1b[0m\n\n", ["red", ""]),
    ],
)
def test_output_reads_as_in_a_terminal(written, shown):
    assert split_lines([written]) == shown


def test_a_match_in_a_long_line_is_shown_as_text():
    assert "<mark>&lt;b&gt;</mark>\\u202e" in as_markup("x" * 9_000 + "<b>\u202e", "<B>")


def test_the_graph_flows_to_the_right_and_no_pipelines_overlap():
    upstreams = {"a": [], "b": [], "c": ["a", "b"], "d": ["a"], "e": ["a", "c", "d"]}
    layout = lay_out(upstreams)
    assert len(layout.edges) == 6
    assert all(layout.places[source][0] < layout.places[name][0] for source, name, _ in layout.edges)
    places = list(layout.places.values())
    assert all(
        x != other_x or abs(y - other_y) >= HEIGHT
        for at, (x, y) in enumerate(places)
        for other_x, other_y in places[:at]
    )


async def test_the_waiting_page_lists_what_is_late_or_waits_for_data_and_stops_a_pool(ledger, visitor):
    await ledger.client.apply_pipelines([], pools={"warehouse": 4})
    await ledger.apply(deadline="1h", has_wait_for=True, pools=["warehouse"])
    await ledger.apply("refunds", schedule="")
    await ledger.client.trigger_run("refunds")
    await ledger.set_time("2026-12-02T02:00Z")
    worker = await ledger.worker(has_wait_for=True)
    await ledger.settle()
    await worker.answer()

    page = Page(await visitor.get("/waiting"))
    assert re.search(r"1 late 2026-12-01 …queued", page.text)
    assert [name for name in page.links if name.startswith("#")] == ["#2"]
    assert "exit code 1" in page.text
    await visitor.post("/waiting", data=page.form("set") | {"limit": "0"})
    assert [pool.limit async for pool in ledger.client.list_pools()] == [0]


async def test_trigger_invalidate_and_mark_meet_the_guards_and_apply_once(ledger, visitor):
    await ledger.apply()
    mark, trigger = "/pipelines/orders/mark", "/pipelines/orders/trigger"
    for status, last in {"succeeded": 3, "stale": 2, "failed": 1}.items():
        page = Page(await visitor.get(mark, params=november(1, last)))
        assert f"{last} partition" in page.text
        form = page.form("mark") | {"status": status, "reason": "by hand"}
        assert [(await visitor.post(mark, data=form)).status_code for _ in range(2)] == [303, 303]
    assert [(each.status, each.stale) for each in await ledger.partitions(2, 3)] == [
        ("succeeded", True),
        ("succeeded", False),
    ]
    assert await ledger.statuses(1) == ["failed"]
    assert len(await ledger.events("partitions_invalidated")) == 1

    form = Page(await visitor.get(trigger, params={"logical_date": "2026-11-03"})).form("trigger")
    refused = Page(await visitor.post(trigger, data=form), 409)
    assert "“Force”" in refused.text
    await visitor.post(trigger, data=refused.form("trigger") | {"force": "yes"})
    assert [run.forced for run in await ledger.runs(states="queued")] == [True]
    form = Page(await visitor.get(mark, params=november(3))).form("mark")
    Page(await visitor.post(mark, data=form | {"status": "succeeded", "reason": "it has a run"}), 409)


async def test_every_view_takes_every_kind_of_pipeline(ledger, visitor):
    odd = " <b>R&D</b> "
    kinds = {
        "never_run": {},
        "unscheduled": {"schedule": ""},
        "no_keys_yet": {"dynamic_keys": True},
        "files": {"schedule": "", "keys": [odd]},
        "hourly": {"schedule": "@hourly", "keys": [odd], "timezone": "America/New_York"},
    }
    for name, definition in kinds.items():
        await ledger.apply(name, **definition)
    await ledger.client.mark_partitions("files", status="failed", reason="bad")
    await ledger.client.mark_partitions("hourly", **november(1), status="failed", reason="bad")
    for name in kinds:
        for view in ("keys", "repair", "repair?tainted=yes", "repair?introduced=nonsense", "mark", "trigger"):
            response = await visitor.get(f"/pipelines/{name}/{view}")
            assert response.status_code < 500, response.url
            assert "<b>R&D" not in response.text
    assert "✕failed" in (await counted_page(visitor, "/pipelines/files/keys")).text
    assert drawn(await counted_page(visitor, "/pipelines/hourly/keys", to_date="2026-11-01"), "failed") == 25
    assert "✕25 failed" in (await counted_page(visitor, "/graph", pipeline="hourly")).text
