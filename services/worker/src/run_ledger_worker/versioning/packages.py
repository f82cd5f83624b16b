"""The interpreter and the installed distributions, which attempts of Python functions record."""

import hashlib
import json
import platform
import re
import sys
from functools import lru_cache
from importlib import metadata

from run_ledger.v1.terms_pb2 import Environment
from run_ledger_worker.versioning.stamps import Stamp, Stamps, take_stamps


def stamp_package_folders() -> Stamps:
    """Installing or removing a distribution changes one of these."""
    return take_stamps(path for path in sys.path if str(path).endswith("-packages"))


def find_environment() -> Environment:
    return _read_environment(tuple(stamp_package_folders().items()))


def were_replaced(before: Environment, after: Environment) -> bool:
    """Whether a distribution was upgraded, downgraded or removed."""
    return any(after.packages.get(name) != version for name, version in before.packages.items())


@lru_cache(maxsize=1)
def _read_environment(stamps: tuple[tuple[str, Stamp], ...]) -> Environment:
    packages: dict[str, str] = {}
    for distribution in metadata.distributions():
        facts = distribution.metadata
        if facts and "Name" in facts and "Version" in facts:
            # Of two with one name, the first on the path is the one that is imported.
            packages.setdefault(re.sub(r"[-_.]+", "-", facts["Name"]).lower(), facts["Version"])
    python = platform.python_version()
    digest = hashlib.sha256(json.dumps([python, packages], sort_keys=True).encode()).hexdigest()
    return Environment(digest=digest[:24], python=python, packages=packages)
