"""RPCs about tokens."""

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.domain import access
from run_ledger_server.domain.access import UNVERIFIED
from run_ledger_server.domain.state.token import Token


async def create_token(call: Call, request: api.CreateTokenRequest) -> api.CreateTokenResponse:
    def decide() -> None:
        access.create_token(
            call.writer.journal, request.name, request.role, list(request.pipelines), request.secret_sha256
        )
        call.check_streams()

    await call.write(request, decide)
    return api.CreateTokenResponse(token=_view(access.find_token(call.writer.state, request.name)))


async def list_tokens(call: Call, request: api.ListTokensRequest) -> api.ListTokensResponse:
    return await call.read(
        lambda: api.ListTokensResponse(tokens=map(_view, call.writer.state.tokens.values()))
    )


async def revoke_token(call: Call, request: api.RevokeTokenRequest) -> api.RevokeTokenResponse:
    def decide() -> None:
        access.revoke_token(call.writer.journal, request.name)
        call.check_streams()

    await call.write(request, decide)
    return api.RevokeTokenResponse(token=_view(access.find_token(call.writer.state, request.name)))


async def get_caller(call: Call, request: api.GetCallerRequest) -> api.GetCallerResponse:
    await call.writer.committed()
    caller = call.caller
    return api.GetCallerResponse(
        actor=caller.actor,
        role=caller.role,
        pipelines=sorted(caller.pipelines),
        verified=not caller.actor.endswith(UNVERIFIED),
    )


def _view(token: Token) -> records.Token:
    return records.Token(
        name=token.name,
        role=token.role,
        pipelines=token.pipelines,
        created_by=token.created_by,
        created_at_us=token.created_at_us,
        revoked_at_us=token.revoked_at_us,
    )
