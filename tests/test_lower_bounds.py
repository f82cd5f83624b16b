import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[1]


def versions(lines, operator):
    """Each package's version after that operator, or None if it has none."""
    return {
        item.name: next((Version(part.version) for part in item.specifier if part.operator == operator), None)
        for item in map(Requirement, lines)
    }


def test_the_lowest_lock_pins_each_dependency_at_its_declared_lower_bound():
    declared = versions(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"], ">=")
    pinned = versions((ROOT / "requirements-lowest.lock").read_text().splitlines(), "==")

    assert {name: pinned.get(name, "absent") for name in declared} == declared, "Run `make lock`."
