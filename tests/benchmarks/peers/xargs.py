"""Times `xargs -P`, which starts programs and keeps no record of them."""

import subprocess

from tests.benchmarks.rig import Stopwatch


def drain(postgres, jobs, slots, words):
    # With -I, the line of input is not added to the program's arguments.
    with Stopwatch() as took:
        subprocess.run(["xargs", f"-P{slots}", "-I{}", *words], input=b"x\n" * jobs, check=True)
    return took.seconds
