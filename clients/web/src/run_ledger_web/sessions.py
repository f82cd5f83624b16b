"""Who has signed in. Tokens stay in this process's memory, and a browser holds only a random key."""

import hashlib
import secrets
import time
from dataclasses import dataclass, field

LIFETIME_S = 12 * 3600
_MOST_FOR_A_TOKEN = 50


@dataclass(frozen=True)
class _Session:
    token: str = field(repr=False)
    proof: bytes = field(repr=False)
    ends_at: float


class Sessions:
    def __init__(self) -> None:
        self._by_key: dict[str, _Session] = {}

    def begin(self, token: str, proof: str) -> str:
        """The key of a new session. A token that signs in too often loses its own oldest."""
        now = time.time()
        self._by_key = {key: session for key, session in self._by_key.items() if session.ends_at > now}
        own = [key for key, session in self._by_key.items() if session.token == token]
        if len(own) >= _MOST_FOR_A_TOKEN:
            self.end(own[0])
        key = secrets.token_urlsafe(32)
        self._by_key[key] = _Session(token, _digest(proof), now + LIFETIME_S)
        return key

    def token(self, key: str) -> str | None:
        session = self._by_key.get(key)
        return session.token if session and session.ends_at > time.time() else None

    def is_from_other_browser(self, key: str, proof: str) -> bool:
        """Whether this session began in a browser that had another proof. `proof.js` says why."""
        session = self._by_key.get(key)
        return session is not None and not secrets.compare_digest(session.proof, _digest(proof))

    def end(self, key: str) -> None:
        self._by_key.pop(key, None)


def _digest(proof: str) -> bytes:
    return hashlib.sha256(proof.encode()).digest()
