import asyncio
import csv
import io
import json
import shlex
import subprocess

from run_ledger import ExternalRun, PipelineDefinition
from run_ledger.v1.terms_pb2 import OUTCOME_FAILED
from tests.support.processes import RUN_LEDGER
from tests.web.pages import Page

WEEK = {"from_date": "2026-03-01", "to_date": "2026-03-07"}


async def send(visitor, address, action, status=303, **edits):
    """Load a page, and send one of its forms twice, as a double click does."""
    fields = Page(await visitor.get(address)).form(action) | edits
    responses = [await visitor.post(address, data=fields) for _ in range(2)]
    assert [response.status_code for response in responses] == [status] * 2, responses[-1].text
    assert responses[0].headers.get("location") == responses[1].headers.get("location")
    return responses[0]


async def test_the_overview_names_all_that_needs_a_person_and_pages_through_many_pipelines(ledger, visitor):
    assert "No pipelines yet" in Page(await visitor.get("/")).text
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.client.create_backfill("orders", from_date="2026-01-01", to_date="2026-01-01")
    await ledger.settle()
    await worker.fail()
    await ledger.client.create_backfill("orders", **WEEK, stages="2", approve=True)
    await worker.drain()
    await worker.disconnect()
    await ledger.client.invalidate_partitions("orders", from_date="2026-03-01", to_date="2026-03-01")
    await ledger.client.revoke_code_version("v1", reason="wrong")
    await send(visitor, "/pipelines/orders", "pause")
    await ledger.client.apply_pipelines([PipelineDefinition(f"z{number:02}") for number in range(30)])

    while "counting" in (page := Page(await visitor.get("/"))).text:
        pass
    for need in ("1 failed", "3 tainted", "1 stale", "paused", "awaiting approval", "no worker"):
        assert need in page.text
    assert "z29" not in page.text
    assert "z29" in Page(await visitor.get(page.links["Next"])).text
    assert "z28" not in Page(await visitor.get("/?q=Z29")).text


async def test_a_backfill_meets_the_guards_and_its_command_makes_the_same_request(ledger, visitor):
    await ledger.apply(side_effects=["emails"], backfill={"approve": True, "stages": "1"})
    worker = await ledger.worker()
    plain = {"allow_side_effects": True, "approve": False}
    await ledger.client.create_backfill("orders", **WEEK, **plain)
    await worker.drain()

    address = "/pipelines/orders/backfill"
    asked = WEEK | {"reprocess_behavior": "completed", "approve": "no", "max_active_runs": "2"}
    asked |= {"reason": "Zoë's $(fix) `now`", "params": "region=eu west\r\nmode=a=b"}
    for guard, override in (("Tick “Allow side effects”", "allow_side_effects"), ("tick “Force”", "force")):
        page = Page(await visitor.get(address, params=asked))
        assert guard in page.text
        assert guard in Page(await visitor.post(address, data=page.form("start")), 409).text
        asked[override] = "yes"

    page = Page(await visitor.get(address, params=asked))
    assert "7 partitions, of which 7 ran before" in page.text
    form = page.form("start") | {"plan_digest": ""}  # As the command sends it.
    clicks = await asyncio.gather(*(visitor.post(address, data=form) for _ in range(2)))
    assert [click.headers["location"] for click in clicks] == ["/backfills/2"] * 2
    await worker.drain()

    # The ledger refuses a known request id unless the request is the same in every field.
    command = page.text[page.text.index("run-ledger backfill create") : page.text.index(" Forced:")]
    repeat = [*shlex.split(command)[1:], "--request-id", page.form("start")["request_id"]]
    await asyncio.to_thread(subprocess.run, [RUN_LEDGER, *repeat, "--address", ledger.address], check=True)
    _, made = [backfill async for backfill in ledger.client.list_backfills()]
    assert (made.state, made.reason) == ("succeeded", asked["reason"])
    assert made.params == {"region": "eu west", "mode": "a=b"}
    assert made.requested_by == "console@127.0.0.1 (unverified)"


async def test_a_range_that_has_already_run_is_one_click_from_its_rerun(ledger, visitor):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.client.create_backfill("orders", **WEEK)
    await ledger.settle()
    await worker.fail()
    await worker.drain()

    page = Page(await visitor.get("/pipelines/orders/backfill", params=WEEK | {"reason": "a&b"}))
    assert "Nothing to run" in page.text
    assert "1 run for orders" in Page(await visitor.get(page.links["Plan to rerun the failed ones"])).text
    page = Page(await visitor.get(page.links["Plan to rerun these too"]))

    assert "7 partitions, of which 7 ran before" in page.text
    assert page.form("start")["reason"] == "a&b"
    assert "Plan to rerun these too" not in page.links


async def test_a_backfill_is_steered_from_its_page_and_each_form_applies_once(ledger, visitor):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.client.create_backfill("orders", **WEEK, stages="1,1", approve=True)
    await ledger.settle()
    await worker.fail(error="exit code 3", log_tail=b"disk full\n")
    address = "/backfills/1"
    assert "disk full" in Page(await visitor.get(address)).text

    await send(visitor, address, "resume")
    await worker.drain()
    left_open = Page(await visitor.get(address))
    assert "waits for approval of stage 2" in left_open.text
    await send(visitor, address, "approve")
    await worker.drain()
    assert (
        "Check stage 2 first" in Page(await visitor.post(address, data=left_open.form("approve")), 409).text
    )

    await ledger.client.update_backfill(1, rate="60/hour")
    await visitor.post(address, data=left_open.form("update") | {"max_active_runs": "3"})
    options = (await ledger.client.get_backfill(1)).options
    assert (options.max_active_runs, options.rate) == (3, "60/hour")
    refused = Page(await send(visitor, address, "update", 400, window="soon", rate="5/hour"), 400)
    assert "“Window”" in refused.text
    assert (refused.form("update")["window"], refused.form("update")["rate"]) == ("soon", "5/hour")

    await send(visitor, address, "pause")
    await send(visitor, address, "cancel")
    await ledger.settle()
    backfill = await ledger.client.get_backfill(1)
    assert (backfill.state, backfill.counts.succeeded, backfill.counts.cancelled) == ("cancelled", 2, 5)
    steps = [event.type async for event in ledger.client.subscribe() if event.actor.startswith("console@")]
    for step in (
        "backfill_resumed",
        "stage_approved",
        "backfill_updated",
        "backfill_paused",
        "backfill_cancelled",
    ):
        assert steps.count(step) == 1

    await worker.disconnect()
    run = await ledger.client.trigger_run("orders", no_partition=True)
    await send(visitor, f"/runs/{run.id}", "cancel")
    assert (await ledger.client.get_run(run.id)).state == "cancelled"

    assert "orders!2 partitions" in Page(await visitor.get("/code/revoke?version=v1")).text
    await send(visitor, "/code/revoke?version=v1", "revoke", reason="wrong sums")
    assert "wrong sums" in Page(await visitor.get("/code")).text
    await send(visitor, "/code", "restore")
    assert (await ledger.client.count_partitions("orders")).tainted == 0


async def test_a_run_tells_its_story_and_what_people_and_jobs_wrote_stays_text(ledger, visitor):
    text = '"><marquee>x</marquee>'
    await ledger.apply(idempotent=True, retries=1, side_effects=[text], tasks=[{"name": "load"}])
    worker = await ledger.worker(version=text)
    day = {"from_date": "2026-03-01", "to_date": "2026-03-01", "allow_side_effects": True}
    await ledger.client.create_backfill("orders", **day)
    await worker.drain()
    await ledger.client.create_backfill(
        "orders", **day, reprocess_behavior="completed", reason=text, params={"a": text, "b": [1]}
    )
    await ledger.settle()
    await worker.send(
        tasks=[{"fence": worker.held[0].fence, "task": "load", "outcome": OUTCOME_FAILED, "error": text}]
    )
    await worker.fail(error=text, log_tail=b"first try")
    await ledger.settle()
    await worker.fail(error=text, log_tail=f"\x1b[31m{text}\x1b[0m\u202e\n".encode() + b"\xff")

    page = Page(await visitor.get("/runs/2"))
    story = [
        "Queued",
        "Attempt 1 started",
        "Task load failed",
        "queued again",
        "Attempt 2 started",
        f"{text}\\u202e",
    ]
    assert sorted(story, key=page.text.index) == story
    assert page.links["run 1"] == "/runs/1"
    assert "first try" in Page(await visitor.get(page.links["Attempt 1"])).text

    form = Page(await visitor.get(page.links["Plan a rerun"])).form("start")
    assert json.loads(form["params"]) == {"a": text, "b": [1]}

    addresses = ["/runs/2", "/runs", "/backfills", "/backfills/2", "/code", "/workers", "/audit"]
    addresses += ["/pipelines/orders?by=version", f"/code/revoke?version={text}"]
    addresses += [f"/pipelines/orders/backfill?produced_by={text}&reason={text}"]
    for address in addresses:
        page = Page(await visitor.get(address))
        assert text in page.text, address
        assert "marquee" not in page.tags, address
    for address in ("/", f"/?q={text}", f"/sign-in?next={text}"):
        assert "marquee" not in Page(await visitor.get(address)).tags


async def test_the_audit_pages_lose_no_attempt_and_its_download_is_safe_in_a_spreadsheet(ledger, visitor):
    await ledger.apply(schedule="@hourly", external=True)
    hours = [f"2026-03-0{1 + hour // 24}T{hour % 24:02}:00" for hour in range(50)]
    await ledger.client.report_runs(
        ExternalRun(
            source="airflow",
            external_id=hour,
            pipeline="orders",
            interval_start=hour,
            attempt=attempt,
            state="succeeded" if attempt == 3 else "failed",
            reason="=1+1",
        )
        for hour in hours
        for attempt in (1, 2, 3)
    )
    assert "Reported as failed" in Page(await visitor.get("/runs/1")).text
    first = Page(await visitor.get("/audit"))
    second = Page(await visitor.get(first.links["Next page"]))
    assert "Next page" not in second.links
    assert first.text.count("=1+1") + second.text.count("=1+1") == 150

    assert (await visitor.get(second.links["Download CSV"])).text.count("\n") == 151
    found = Page(await visitor.get("/audit?pipeline=orders&outcome=failed&to_date=2026-03-01"))
    download = await visitor.get(found.links["Download CSV"])
    assert download.headers["content-disposition"] == 'attachment; filename="orders-audit.csv"'
    rows = list(csv.DictReader(io.StringIO(download.text)))
    assert len(rows) == 48
    assert {(row["outcome"], row["reason"]) for row in rows} == {("failed", "'=1+1")}


async def test_a_mistake_or_an_outage_gives_a_page_that_names_the_cause(ledger, visitor):
    await ledger.apply()
    mistakes = {
        "/pipelines/order": (404, "Did you mean orders?"),
        "/pipelines/orders?from_date=03/04/2026": (400, "is ambiguous"),
        "/pipelines/orders?as_of_position=soon": (400, "takes a whole number"),
        "/pipelines/orders?as_of_position=-1": (400, "from 0"),
        "/pipelines/orders/backfill?from_date=2026-03-02&to_date=2026-03-01": (400, "Swap them"),
        "/pipelines/orders/backfill?stale=yes&params=region": (400, "NAME=VALUE"),
        "/pipelines/orders/backfill?stale=yes&params={region": (400, "not a JSON object"),
        "/runs?state=done": (400, "Use one of"),
        "/runs/9": (404, "There is no run 9"),
        f"/backfills/{'9' * 30}": (400, "cannot be sent"),
        "/audit?to_date=soon": (400, "is not a date"),
        "/audit.csv?pipeline=orders&to_date=soon": (400, "is not a date"),
        "/nowhere": (404, "no page at this address"),
    }
    for address, (status, cause) in mistakes.items():
        assert cause in Page(await visitor.get(address), status).text, address
    for address in ("/runs", "/backfills", "/code", "/audit", "/graph", "/waiting"):
        assert Page(await visitor.get(f"{address}?pipeline=order"), 404).forms[-1]["pipeline"] == "order"
    assert "Changes to its code" in Page(await visitor.get("/pipelines/orders/repair?to_date=soon"), 400).text
    typed = {"by": "version", "from_date": "soon", "to_date": "2026-03-01"}
    assert typed.items() <= Page(await visitor.get("/pipelines/orders", params=typed), 400).forms[1].items()
    assert "256 KiB" in Page(await visitor.post("/backfills/1", data={"reason": "x" * 300_000}), 400).text

    await ledger.stop()
    assert "The ledger is not answering" in Page(await visitor.get("/"), 503).text
    assert (await visitor.get("/healthz")).status_code == 200
    await ledger.start()
    assert "orders" in Page(await visitor.get("/")).text


async def test_a_runs_page_shows_the_end_of_long_output_and_says_where_the_rest_is(ledger, visitor):
    await ledger.apply(schedule="")
    await ledger.client.trigger_run("orders")
    worker = await ledger.worker()
    await worker.send_logs(worker.held[0], (0, b"x" * 65_536), (65_536, b"the end"))
    text = Page(await visitor.get("/runs/1")).text
    assert "xthe end" in text
    assert "The first 7 bytes are not shown" in text
    assert "download all of it" in text
