"""Benchmarks, through the interfaces that users call. docs/performance.md has the method and the figures."""

import argparse

from tests.benchmarks import deploys, features, history, keys, logs, repair, scale, versus
from tests.support.postgres import Postgres

SUITES = {
    "deploys": deploys,
    "versus": versus,
    "features": features,
    "scale": scale,
    "history": history,
    "keys": keys,
    "logs": logs,
    "repair": repair,
}

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("suite", nargs="?", default="versus", choices=SUITES)
parser.add_argument("--rounds", type=int, help="how often each case runs: 5 for versus, 1 for features")
parser.add_argument("--size", type=float, default=1, help="multiplies the amount of work")
parser.add_argument("--only", default="", help="run only what has this in its name")
parser.add_argument("--database", choices=["postgresql", "sqlite"], help="run ours on only this one")
parser.add_argument("--chart", help="for versus: write an SVG chart here")
options = parser.parse_args()
options.rounds = options.rounds or (5 if options.suite == "versus" else 1)
options.databases = [options.database] if options.database else ["postgresql", "sqlite"]

with Postgres() as postgres:
    SUITES[options.suite].main(postgres, options)
