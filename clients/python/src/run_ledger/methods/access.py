"""Tokens, and who the ledger takes the caller for."""

import hashlib
import secrets
from collections.abc import Iterable

from run_ledger.methods.decorators import returns, yields
from run_ledger.models import Caller, CreatedToken, Role, Token
from run_ledger.transport.calls import Call, unary
from run_ledger.transport.decoding import decode, decode_all
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api


class AccessMethods:
    @returns
    def create_token(
        self, name: str, *, role: Role | str, pipelines: str | Iterable[str] = ()
    ) -> Call[CreatedToken]:
        """Create a token. Its secret is made here, and the ledger gets only the hash."""
        secret = f"rl_{secrets.token_urlsafe(32)}"
        digest = hashlib.sha256(secret.encode()).hexdigest()
        request = encode(
            api.CreateTokenRequest, name=name, role=role, pipelines=pipelines, secret_sha256=digest
        )
        return unary(
            request, lambda response: CreatedToken(**vars(decode(Token, response.token)), secret=secret)
        )

    @yields
    def list_tokens(self) -> Call[Token]:
        """List tokens, oldest first, revoked ones included."""
        return Call(api.ListTokensRequest(), lambda response: decode_all(Token, response.tokens))

    @returns
    def revoke_token(self, name: str) -> Call[Token]:
        """Revoke a token, and end its open streams."""
        return unary(
            encode(api.RevokeTokenRequest, name=name), lambda response: decode(Token, response.token)
        )

    @returns
    def get_caller(self) -> Call[Caller]:
        """Who the ledger takes this client for."""
        return unary(api.GetCallerRequest(), lambda response: decode(Caller, response))
