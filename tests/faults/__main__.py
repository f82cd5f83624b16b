"""Kills ledgers under load on both databases, then times failovers."""

import argparse
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

from tests.faults.load import Load, verify
from tests.faults.standby import Pair
from tests.support.postgres import Postgres, find_postgres
from tests.support.processes import Site


@contextmanager
def fresh_site(postgres):
    with tempfile.TemporaryDirectory(prefix="run-ledger-soak-") as folder:
        url = postgres.create_database() if postgres else f"sqlite:///{folder}/ledger.db"
        with Site(Path(folder), url) as site:
            yield site


def kill_repeatedly(postgres, kills):
    random = Random(kills)
    with fresh_site(postgres) as site:
        ledger = site.serve()
        with Load(site) as load:
            for _ in range(kills):
                # Most kills meet a ledger at work, and the rest one that is still taking its workers back.
                if random.random() < 0.8:
                    load.goes_on()
                time.sleep(random.uniform(0, 0.3))
                ledger.kill()
                ledger.wait()
                ledger = site.serve()
            load.finish()
        verify(site)
        print(
            f"{'PostgreSQL' if postgres else 'SQLite'}: {kills} kills; {len(load.events):,} acknowledged events, "
            f"all kept; {len(load.executed):,} partitions, each run once",
            flush=True,
        )


def time_failovers(postgres, times):
    with fresh_site(postgres) as site:
        pair, seconds = Pair(site), {"kill": [], "freeze": []}
        with Load(site) as load:
            for _ in range(times):
                seconds["kill"].append(pair.kill_active(load))
                seconds["freeze"].append(pair.freeze_active(load))
                pair.wake_standby()
            load.finish()
        verify(site)
    for fault, taken in seconds.items():
        median, worst = statistics.median(taken), max(taken)
        print(f"Work resumed after a {fault}: median {median:.1f} s, worst {worst:.1f} s, of {times}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="shared between the two databases")
    parser.add_argument("--failovers", type=int, default=5, help="of each kind")
    arguments = parser.parse_args()
    if not find_postgres():
        parser.exit(1, "The soak needs PostgreSQL's server programs.\n")
    with Postgres() as postgres:
        if arguments.kills:
            kill_repeatedly(None, arguments.kills // 2)
            kill_repeatedly(postgres, arguments.kills - arguments.kills // 2)
        if arguments.failovers:
            time_failovers(postgres, arguments.failovers)


if __name__ == "__main__":
    main()
