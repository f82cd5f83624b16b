"""Runs many seeds, or tells the story of one: `python -m tests.simulation --first 42 --seeds 1 --log`."""

import argparse
import sys
from collections import Counter
from functools import partial
from multiprocessing import get_context

from tests.simulation.seeds import STORIES, run_seed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--story", choices=STORIES, default="storm", help="rush keeps every slot busy")
    parser.add_argument("--log", action="store_true", help="print every event, and whole tracebacks")
    arguments = parser.parse_args()

    seeds = range(arguments.first, arguments.first + arguments.seeds)
    failures, struck, events = 0, Counter(), 0
    with get_context("spawn").Pool() as pool:
        results = pool.imap(partial(run_seed, arguments.story, arguments.log), seeds, chunksize=10)
        for done, (report, has_failed, faults, count) in enumerate(results, 1):
            failures, struck, events = failures + has_failed, struck + faults, events + count
            print(report, end="", flush=True)
            if done % 500 == 0:
                print(f"{done:,} seeds, {failures} failed", flush=True)
    print(", ".join(f"{fault} {count:,}" for fault, count in sorted(struck.items())))
    print(f"{arguments.seeds:,} seeds, {events:,} events, {failures} failed")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
