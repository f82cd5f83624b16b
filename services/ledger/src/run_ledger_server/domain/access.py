"""Who is calling, and what they may do."""

import hashlib
from dataclasses import dataclass
from enum import Enum

from run_ledger.errors import InvalidRequest, InvalidState, PermissionDenied, Unauthenticated, UnknownToken
from run_ledger.v1.events_pb2 import TokenCreated, TokenRevoked
from run_ledger.v1.terms_pb2 import ROLE_ADMIN, ROLE_OPERATOR, ROLE_READER, ROLE_WORKER, Role
from run_ledger_server.domain import limits
from run_ledger_server.domain.journal import LEDGER, Journal
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.token import Token
from run_ledger_server.domain.text import checked_name, clipped, quoted

UNVERIFIED = " (unverified)"


class Right(Enum):
    """A kind of call, and the roles that may make it."""

    LOOK_UP = (ROLE_READER, ROLE_WORKER, ROLE_OPERATOR, ROLE_ADMIN)
    READ = (ROLE_READER, ROLE_OPERATOR, ROLE_ADMIN)
    REPORT = (ROLE_WORKER, ROLE_OPERATOR, ROLE_ADMIN)
    WORK = (ROLE_WORKER, ROLE_ADMIN)
    OPERATE = (ROLE_OPERATOR, ROLE_ADMIN)
    ADMINISTER = (ROLE_ADMIN,)


@dataclass(frozen=True)
class Caller:
    actor: str
    role: Role = ROLE_ADMIN
    pipelines: frozenset[str] = frozenset()
    """Empty means all."""

    def require(self, right: Right) -> None:
        if self.role not in right.value:
            needed = " or ".join(map(_role_name, right.value))
            raise PermissionDenied(f"the token {self.actor} is {_role_name(self.role)}; this needs {needed}.")

    def sees(self, pipeline: str) -> bool:
        return not self.pipelines or pipeline in self.pipelines

    def name_for(self, pipeline: str) -> str:
        """What a message to this caller may call it."""
        return pipeline if self.sees(pipeline) else "another pipeline"

    def require_pipeline(self, pipeline: str, advice: str = "") -> None:
        """An empty name stands for all pipelines."""
        if not self.sees(pipeline):
            held_to = ", ".join(sorted(self.pipelines)[:5])
            asked = "another pipeline" if pipeline else "all pipelines"
            raise PermissionDenied(
                f"the token {self.actor} is held to {held_to}, and this concerns {asked}.{advice}"
            )


def unverified(claimed_name: str) -> Caller:
    return Caller(clipped(claimed_name or "anonymous", limits.NAME_LENGTH) + UNVERIFIED)


def identify(state: State, secret: str, claimed_name: str, parent_sha256: str = "") -> Caller:
    """`parent_sha256` is for the process that started this ledger, which could open its database anyway."""
    if not secret:
        if state.tokens:
            raise Unauthenticated("this ledger needs a token. Set RUN_LEDGER_TOKEN.")
        return unverified(claimed_name)
    digest = hashlib.sha256(secret.encode())
    if digest.hexdigest() == parent_sha256:
        return unverified(claimed_name)
    token = state.tokens.get(digest.digest())
    if not token or token.revoked_at_us is not None:
        raise Unauthenticated("the token is unknown or revoked. Ask an admin for a new one.")
    return Caller(token.name, token.role, frozenset(token.pipelines))


def caller_named(state: State, actor: str) -> Caller:
    """The caller of a request that was let in under this name, which no two tokens share."""
    token = next((token for token in state.tokens.values() if token.name == actor), None)
    return Caller(actor, token.role, frozenset(token.pipelines)) if token else Caller(actor)


def is_actor(recorded: str, typed: str) -> bool:
    name = recorded.partition(" (reported by ")[0].removesuffix(UNVERIFIED)
    return typed in (recorded, name, name.partition("@")[0])


def create_token(journal: Journal, name: str, role: Role, pipelines: list[str], secret_sha256: bytes) -> None:
    tokens = journal.state.tokens
    checked_name(name, "a token's name")
    if role not in Right.LOOK_UP.value:
        raise InvalidRequest("a token's role is reader, worker, operator or admin.")
    if role == ROLE_ADMIN and pipelines:
        raise InvalidRequest("an admin can make any token, so it cannot be held to pipelines. Use operator.")
    if len(pipelines) > limits.LIST_ITEMS:
        raise InvalidRequest(f"a token is held to at most {limits.LIST_ITEMS:,} pipelines.")
    for pipeline in pipelines:
        checked_name(pipeline, "a pipeline's name")
    if len(secret_sha256) != hashlib.sha256().digest_size or secret_sha256 in tokens:
        raise InvalidRequest("a token needs the SHA-256 of a new random secret.")
    if name == LEDGER or any(token.name == name for token in tokens.values()):
        raise InvalidState(f"the name {name} is taken. The audit tells actors by name, so choose another.")
    if not tokens and role != ROLE_ADMIN:
        raise InvalidState(
            "the first token must be an admin's, since every call needs a token from then on. "
            "Start with `run-ledger tokens create NAME --role admin`."
        )
    journal.record(TokenCreated(name=name, role=role, pipelines=pipelines, secret_sha256=secret_sha256))


def revoke_token(journal: Journal, name: str) -> None:
    if find_token(journal.state, name).revoked_at_us is None:
        journal.record(TokenRevoked(name=name))


def find_token(state: State, name: str) -> Token:
    for token in state.tokens.values():
        if token.name == name:
            return token
    raise UnknownToken(f"no token is named {quoted(name)}. See `run-ledger tokens list`.")


def _role_name(role: int) -> str:
    return Role.Name(role).removeprefix("ROLE_").lower()
