"""Removing credentials from a repository's URL before it is sent or recorded."""

import re

# A password may contain any character, so everything up to the last @ goes. The user in `git@host:path` is
# the same for everyone, and stays.
_USER_AND_PASSWORD = re.compile(r"^(?!git@[^@]*\Z)([\w+:.-]+://)?.*@", re.DOTALL)


def without_credentials(url: str) -> str:
    """The URL with no user, password, query or fragment."""
    return re.split("[?#]", _USER_AND_PASSWORD.sub(r"\1", url))[0]
