"""Each feature at two sizes, the second ten times the first, so that anything worse than linear shows."""

from collections import defaultdict
from statistics import median

from tests.benchmarks.features import backfills, draining, keys, output, partitions, reading, reports
from tests.benchmarks.rig import rig

CASES = [
    case
    for subject in (backfills, draining, reading, partitions, keys, reports, output)
    for case in subject.CASES
]


def main(postgres, options):
    print(f"{'':54}{'size':>9} {'per second':>11}{'size':>11} {'per second':>11}")
    for function, size in CASES:
        name = f"{function.__module__.rpartition('.')[2]} {function.__name__}".replace("_", " ")
        for database in options.databases if options.only.lower() in name else ():
            seconds = defaultdict(lambda: defaultdict(list))
            for amount in [int(size * options.size), int(size * options.size) * 10] * options.rounds:
                with rig(postgres, database) as ours:
                    for label, took in function(ours, amount):
                        seconds[label][amount].append(took)
            for label, by_amount in seconds.items():
                cells = (f"{amount:9,} {amount / median(took):11,.0f}" for amount, took in by_amount.items())
                print(f"{label:43}{database:11}{'  '.join(cells)}", flush=True)
    for database in options.databases if options.only.lower() in "start console" else ():
        with rig(postgres, database) as ours:
            print(f"{database}: {reading.waits(ours)}")
