"""The gRPC server: its services, its options and its port."""

import socket
import ssl
from collections.abc import Mapping

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from run_ledger.errors import SetupError
from run_ledger.transport.endpoint import read_pem, split_address
from run_ledger.v1 import ledger_pb2, worker_pb2
from run_ledger_server.api.transport.calls import Handler
from run_ledger_server.api.transport.gateway import Gateway
from run_ledger_server.domain import limits
from run_ledger_server.settings import ServerSettings

SERVICES = [
    *ledger_pb2.DESCRIPTOR.services_by_name.values(),
    *worker_pb2.DESCRIPTOR.services_by_name.values(),
]

_OPTIONS = [
    ("grpc.so_reuseport", 0),  # Otherwise two ledgers silently share a port.
    ("grpc.max_receive_message_length", limits.MESSAGE_BYTES),
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.ping_timeout_ms", 10_000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.http2.max_ping_strikes", 0),  # Clients ping far more often than gRPC allows by default.
    # Past these, gRPC cancels calls at random, a worker's among them. Our own limits refuse clearly.
    ("grpc.server.max_pending_requests", 20_000),
    ("grpc.server.max_pending_requests_hard_limit", 30_000),
]


class GrpcServer:
    def __init__(self, gateway: Gateway, handlers: Mapping[str, Handler]) -> None:
        self.server = grpc.aio.server(options=_OPTIONS)
        self._health = health.aio.HealthServicer()
        for service in SERVICES:
            gateway.serve(self.server, service, handlers)
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self.server)
        names = [service.full_name for service in SERVICES]
        reflection.enable_server_reflection(
            [*names, health.SERVICE_NAME, reflection.SERVICE_NAME], self.server
        )

    async def set_serving(self, serving: bool) -> None:
        status = (
            health_pb2.HealthCheckResponse.SERVING if serving else health_pb2.HealthCheckResponse.NOT_SERVING
        )
        for name in ("", *(service.full_name for service in SERVICES)):
            await self._health.set(name, status)

    def listen(self, settings: ServerSettings) -> str:
        """Bind, and give the address with the port that was chosen."""
        host, port = split_address(settings.listen)
        credentials = _credentials(settings)
        try:
            if port:  # gRPC would print its own long report of a busy port, and not say why.
                socket.create_server(
                    (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
                ).close()
            if credentials:
                bound = self.server.add_secure_port(settings.listen, credentials)
            else:
                bound = self.server.add_insecure_port(settings.listen)
        except (OSError, RuntimeError) as error:
            cause = (error.strerror or "").split(" (")[0] if isinstance(error, OSError) else "it was refused"
            raise SetupError(
                f"cannot listen on {settings.listen}: {cause}. Choose another with --listen."
            ) from None
        return (
            settings.listen if host.startswith("unix:") else f"{settings.listen.rpartition(':')[0]}:{bound}"
        )


def _credentials(settings: ServerSettings) -> grpc.ServerCredentials | None:
    paths = (settings.tls_cert, settings.tls_key, settings.tls_client_ca)
    if not any(paths):
        return None
    if not (settings.tls_cert and settings.tls_key):
        raise SetupError("TLS needs both --tls-cert and --tls-key.")
    certificate, key, client_ca = map(read_pem, paths)
    try:  # gRPC would only say that it failed to bind.
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=settings.tls_client_ca)
        context.load_cert_chain(settings.tls_cert, settings.tls_key, password="")
    except ssl.SSLError as error:
        raise SetupError(
            f"the TLS files must be PEM, and the key must fit the certificate ({error.reason})."
        ) from None
    assert certificate
    assert key
    return grpc.ssl_server_credentials(
        [(key, certificate)], client_ca, require_client_auth=client_ca is not None
    )
