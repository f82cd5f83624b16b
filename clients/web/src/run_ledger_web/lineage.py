"""The intake for OpenLineage events."""

from starlette.routing import Route

from run_ledger.channel import Endpoint


def routes(endpoint: Endpoint) -> list[Route]:
    return []
