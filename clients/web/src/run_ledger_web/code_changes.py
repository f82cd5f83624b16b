"""How a pipeline's code has changed, read once for all the views that draw it."""

from run_ledger.models import CodeChange
from run_ledger_web.page_request import PageRequest, as_list

_CODE_CHANGES = 500


async def read_code_changes(request: PageRequest, pipeline: str) -> list[CodeChange] | None:
    """None while they are being read."""
    return await request.console.slow_answers.get(
        (request.session_key, "code changes", pipeline),
        lambda: as_list(request.ledger.list_code_changes(pipeline, limit=_CODE_CHANGES)),
    )
