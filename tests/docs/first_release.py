"""Release 0.1.0, from this repository's history."""

import subprocess

import pytest

from tests.docs.pages import CHECKOUT

COMMIT = "a31caf43f463fca9d27f05e907b202a06367e146"


def unpack(folder, *paths):
    """Put these paths of the release in the folder."""
    git = ("git", "-C", CHECKOUT)
    if subprocess.run([*git, "cat-file", "-e", f"{COMMIT}^{{commit}}"], capture_output=True).returncode:
        pytest.skip("this checkout lacks the history of release 0.1.0")
    archive = subprocess.check_output([*git, "archive", COMMIT, *paths])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder
