"""Runs many seeds, or tells the story of one: `python -m tests.simulation --first 42 --seeds 1 --log`."""

import argparse
import sys
import time
import traceback
from collections import Counter

from google.protobuf.text_format import MessageToString

from tests.simulation.pools import pooled_storm
from tests.simulation.remote import remote_storm
from tests.simulation.stories import rush, storm, tenants
from tests.simulation.world import World

STORIES = {"storm": storm, "rush": rush, "pools": pooled_storm, "remote": remote_storm, "tenants": tenants}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--story", choices=STORIES, default="storm", help="rush keeps every slot busy")
    parser.add_argument("--log", action="store_true", help="print every event, and whole tracebacks")
    arguments = parser.parse_args()

    failures, struck, events = 0, Counter(), 0
    for seed in range(arguments.first, arguments.first + arguments.seeds):
        world, failure = World(seed), None
        try:
            world.run(STORIES[arguments.story])
        except Exception as error:
            failures, failure = failures + 1, error
        struck += world.struck
        events += len(world.referee.events)
        for event in world.referee.events if arguments.log else ():
            event.ClearField("hash")
            print(MessageToString(event, as_one_line=True))
        if failure:
            print(f"seed {seed}: {failure!r}", flush=True)
            if arguments.log:
                traceback.print_exception(failure, file=sys.stdout)
        if (done := seed + 1 - arguments.first) % 500 == 0:
            print(f"{done:,} seeds, {failures} failed", flush=True)
    print(", ".join(f"{fault} {count:,}" for fault, count in sorted(struck.items())))
    print(
        f"{arguments.seeds:,} seeds, {events:,} events, {failures} failed, {time.process_time():.0f} s of CPU"
    )
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
