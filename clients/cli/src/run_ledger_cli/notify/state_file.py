"""Where a notifier keeps its place in the log, and what each URL has yet to be told.

The two are written together, so that what is read is never forgotten before it is sent.
"""

import fcntl
import hashlib
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path

from run_ledger import errors
from run_ledger.models import Checkpoint
from run_ledger_cli.notify.news import News, Topic

STATE_VARIABLE = "RUN_LEDGER_NOTIFY_STATE"

_ELSEWHERE = f"Give this one another file with --state or {STATE_VARIABLE}."


@dataclass(frozen=True)
class Place:
    checkpoint: Checkpoint
    time: datetime
    """Of that event. It finds the place again in a log that was restored."""


@dataclass
class State:
    place: Place | None = None
    unsent: dict[str, list[News]] = field(default_factory=dict)
    """By `digest_of` the URL."""
    salt: str = field(default_factory=lambda: secrets.token_hex(16))

    def digest_of(self, url: str) -> str:
        return hashlib.sha256(os.fsencode(self.salt + url)).hexdigest()


def default_path(*identity: object) -> Path:
    """Outside any checkout, where a file that changes could make a new code version."""
    folder = Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state").expanduser()
    digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:16]
    return folder / "run-ledger" / f"notify-{digest}.json"


@contextmanager
def locked(path: Path) -> Iterator[State]:
    """Read the file, and keep other notifiers from it."""
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            fcntl.flock(stack.enter_context(open(f"{path}.lock", "a")), fcntl.LOCK_EX | fcntl.LOCK_NB)
            state = _parse(path.read_text()) if path.exists() else State()
            save(path, state)
        except BlockingIOError:
            raise errors.SetupError(f"another notifier keeps its place in {path}. {_ELSEWHERE}") from None
        except OSError as error:
            raise errors.SetupError(
                f"cannot keep a place in {path}: {error.strerror}. {_ELSEWHERE}"
            ) from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise errors.SetupError(
                f"{path} is not a notifier's state. Delete it to start from the end of the log, or give --state."
            ) from None
        yield state


def save(path: Path, state: State) -> None:
    draft = Path(f"{path}.new")
    with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        json.dump(asdict(state), file, default=datetime.isoformat)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _parse(text: str) -> State:
    stored = json.loads(text)
    unsent = {
        digest: [News(**item | {"topic": Topic(item["topic"])}) for item in items]
        for digest, items in stored["unsent"].items()
    }
    if place := stored["place"]:
        place = Place(Checkpoint(**place["checkpoint"]), datetime.fromisoformat(place["time"]))
    return State(place, unsent, stored["salt"])
