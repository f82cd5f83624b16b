"""Times PgQueuer, on a new database each time."""

from contextlib import contextmanager
from functools import partial

from tests.benchmarks.peers import programs
from tests.benchmarks.peers.programs import result

start = partial(programs.start, "pgqueuer")


def create(postgres, jobs):
    with database(postgres) as url:
        return result(start("create", url, jobs))


def drain(postgres, jobs, limit=0):
    with database(postgres) as url:
        result(start("create", url, jobs))
        # As autovacuum would in time. With no statistics, its plans take up to twice as long.
        postgres.sql(url, "VACUUM ANALYZE")
        workers = [start("drain", url, jobs, limit) for _ in range(1 if limit else 2)]
        for worker in workers:
            worker.stdout.readline()
        for worker in workers:
            print(file=worker.stdin, flush=True)
        counts, firsts, lasts = zip(*map(result, workers), strict=True)
        assert (sum(counts), postgres.sql(url, "SELECT count(*) FROM pgqueuer")) == (jobs, "0\n")
        # Its start, its last commit and its shutdown are left out, which favours it.
        return max(lasts) - min(firsts)


def waits(postgres, requests, pause_s):
    with database(postgres) as url:
        worker = start("stamp", url, requests)
        worker.stdout.readline()
        result(start("ask", url, requests, pause_s))
        return result(worker)


@contextmanager
def database(postgres):
    url = postgres.create_database()
    result(start("install", url))
    yield url
    postgres.drop_database(url)
