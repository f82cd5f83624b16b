"""Events about tokens."""

from run_ledger.v1 import events_pb2 as events
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.token import Token


def token_created(state: State, event: events.TokenCreated) -> None:
    token = Token(
        event.name, event.role, list(event.pipelines), event.secret_sha256, state.actor, state.time_us
    )
    state.tokens[token.secret_sha256] = state.changes.tokens[token.name] = token


def token_revoked(state: State, event: events.TokenRevoked) -> None:
    token = next(token for token in state.tokens.values() if token.name == event.name)
    token.revoked_at_us = state.time_us
    state.changes.tokens[token.name] = token
