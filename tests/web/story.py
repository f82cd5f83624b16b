"""A ledger with two months of orders, in which one commit let refunds in."""

import json
import random
from datetime import UTC, date, datetime, timedelta
from hashlib import sha1

from run_ledger import Commit

DEPENDENTS = {"revenue": "orders", "forecast": "revenue"}
HISTORY = [
    ("Load orders from the shop", "first", 12),
    ("Read the currency from the order", "currency", 9),
    ("Fix a typo in the guide", "currency", 6),
    ("Simplify the status check", "bug", 8),
    ("Add a page to the billing service", "bug", 5),
    ("Wait longer for the warehouse", "timeout", 9),
    ("Leave out refunds again", "fix", 11),
]
"""Each commit's subject, the state of the job's code, and the number of days that it loaded."""
COMMITS = [sha1(subject.encode()).hexdigest() for subject, _, _ in HISTORY]
BUG, FIX = COMMITS[3], COMMITS[6]
TAINTED_DAYS = 22


async def work(ledger, worker, *, has_bug, jobs=None):
    """Ends jobs until none comes, or so many have ended. Each reports its day's dollars."""
    await ledger.settle()
    while worker.held and jobs != 0:
        results = []
        for job in worker.held[:jobs]:
            day = job.logical_date
            dollars = random.Random(day.toordinal()).randrange(38_000, 44_000) - 7_000 * (day.weekday() > 4)
            output = json.dumps({"dollars": dollars * 13 // 10 if has_bug else dollars})
            results.append(
                {"fence": job.fence, "outcome": "OUTCOME_SUCCEEDED", "details": {"output_json": output}}
            )
        del worker.held[: len(results)]
        jobs = jobs and jobs - len(results)
        await worker.send(results=results, credits=len(results))
        await ledger.settle()


async def load_orders(ledger):
    """Gives the worker that has the fix."""
    await ledger.apply(idempotent=True, backfill_only=True)
    for name, upstream in DEPENDENTS.items():
        await ledger.apply(name, idempotent=True, upstream=[upstream], backfill_only=True)
    day, worker, earlier = date(2026, 10, 1), None, None
    for index, (subject, code, days) in enumerate(HISTORY):
        paths = ["docs/guide.md" if code == earlier else "load_orders.py"]
        at = datetime.combine(day, datetime.min.time(), UTC)
        await ledger.client.record_commits([Commit(COMMITS[index], COMMITS[:index][-1:], at, subject, paths)])
        await ledger.set_time(f"2026-12-01T12:0{index}Z")
        if worker:
            await worker.disconnect()
        worker = await ledger.worker(
            "orders", *DEPENDENTS, version=COMMITS[index], slots=16, fingerprint=code
        )
        last = day + timedelta(days=days - 1)
        await ledger.client.create_backfill("orders", from_date=day, to_date=last, downstream=True)
        await work(ledger, worker, has_bug=code in ("bug", "timeout"))
        day, earlier = last + timedelta(days=1), code
    await ledger.set_time("2026-12-01T12:10Z")
    return worker
