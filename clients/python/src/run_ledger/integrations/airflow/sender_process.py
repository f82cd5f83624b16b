"""The listener's sender process. It queues batches from standard input, and sends them when a ledger answers."""

import logging
import queue
import sys
import threading
import time
from collections import defaultdict, deque

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.integrations.batch import Batch
from run_ledger.integrations.importer import Importer
from run_ledger.text import printable

_MOST_QUEUED = 50_000
_MOST_AT_ONCE = 500
_RETRY_SECONDS = 1
_DRAIN_SECONDS = 10

_log = logging.getLogger("run-ledger")


def main() -> None:
    logging.basicConfig(format="%(asctime)s run-ledger listener: %(message)s")
    try:
        client = Client()
    except errors.LedgerError as error:
        _log.error("nothing is recorded. %s", error.describe())
        deque(sys.stdin.buffer, maxlen=0)  # Exiting would have the scheduler start another for every run.
        return
    lines = queue.Queue[bytes](_MOST_QUEUED)
    # A report that waited out an outage may be stale, so it never corrects what an import has recorded.
    importer = Importer(client, corrects=False)
    threading.Thread(target=_deliver_all, args=(lines, importer), daemon=True).start()
    for line in sys.stdin.buffer:
        lines.put(line)  # When this waits, the pipe fills, and the scheduler logs what it has to drop.
    deadline = time.monotonic() + _DRAIN_SECONDS
    while lines.unfinished_tasks and time.monotonic() < deadline:
        time.sleep(0.05)
    if left := lines.unfinished_tasks:
        _log.warning("%d reports were not delivered. `run-ledger import airflow` will find them.", left)


def _deliver_all(lines: queue.Queue[bytes], importer: Importer) -> None:
    while True:
        taken = [lines.get()]
        taken += [lines.get() for _ in range(min(lines.qsize(), _MOST_AT_ONCE))]
        # One request for each pipeline, so that a refusal for one does not drop the others' reports.
        by_pipeline: dict[str, Batch] = defaultdict(Batch)
        for batch in map(Batch.from_line, taken):
            for run in batch.runs:
                by_pipeline[run.pipeline].runs.append(run)
                by_pipeline[run.pipeline].definitions += batch.definitions
        for batch in by_pipeline.values():
            _deliver(batch, importer)
        for _ in taken:
            lines.task_done()


def _deliver(batch: Batch, importer: Importer) -> None:
    warned = False
    while True:
        try:
            importer.send(batch)
            break
        except (errors.LedgerUnavailable, errors.Overloaded) as error:
            if not warned:
                _log.warning("holding reports, as %s", printable(str(error).partition("\n")[0]))
            warned = True
            time.sleep(_RETRY_SECONDS)
        except errors.LedgerError as error:
            _log.warning("dropped %d reports. %s", len(batch.runs), printable(error.describe()))
            break
    summary = importer.take_summary()
    unmatched = [f"{example} fits no partition" for example in summary.unmatched_examples]
    for message in (*summary.warnings, *summary.refusals, *unmatched):
        _log.warning("%s", printable(message))


if __name__ == "__main__":
    main()
