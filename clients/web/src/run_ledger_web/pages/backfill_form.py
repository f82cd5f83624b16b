"""Planning a backfill, and starting the one that was planned. Fields are named as the command's flags are."""

import json
import shlex
from typing import Any

from starlette.responses import Response

from run_ledger import errors
from run_ledger.models import BACKFILL_OPTIONS
from run_ledger_web.page_request import MISTAKES, PageRequest, redirect
from run_ledger_web.rendering import link

_TEXTS = ("from_date", "to_date", "reprocess_behavior", "reason")
_SELECTIONS = {"from_date", "to_date", "produced_by", "stale", "rerun_of"}
_OF_START = ("action", "request_id", "plan_digest")
_CHECKBOXES = ("stale", "downstream", "force", "allow_side_effects")


async def show(request: PageRequest, refusal: errors.LedgerError | None = None) -> Response:
    pipeline = await request.ledger.get_pipeline(request.http.path_params["name"])
    dry_run = command = earlier = None
    try:
        arguments = _arguments(request)
        if "rerun_of" in arguments:
            earlier = await request.ledger.get_backfill(arguments["rerun_of"])
        if pipeline.has_only_keys or arguments.keys() & _SELECTIONS:
            dry_run = await request.ledger.plan_backfill(pipeline.name, **arguments)
            command = _command(pipeline.name, arguments)
    except MISTAKES as problem:
        refusal = problem
    asked = {name: request.texts(name) for name in request.fields if name not in _OF_START}
    asked["key"] = request.keys
    reruns = {
        behavior: link(f"/pipelines/{pipeline.name}/backfill", **asked | {"reprocess_behavior": [behavior]})
        for behavior in ("failed", "completed")
    }
    return request.show(
        "backfill_form.html",
        problem=refusal,
        pipeline=pipeline,
        dry_run=dry_run,
        command=command,
        reruns=reruns,
        earlier=earlier,
        asked=[
            (name, value) for name, value in request.fields.multi_items() if value and name not in _OF_START
        ],
    )


async def start(request: PageRequest) -> Response:
    name = request.http.path_params["name"]
    try:
        created = await request.ledger.create_backfill(
            name,
            plan_digest=request.text("plan_digest"),
            request_id=request.request_id,
            **_arguments(request),
        )
    except MISTAKES as refusal:
        return await show(request, refusal)
    return redirect(f"/backfills/{created.ids[0]}") if created.ids else await show(request)


def _arguments(request: PageRequest) -> dict[str, Any]:
    """What was filled in. The rest takes the pipeline's defaults."""
    given: dict[str, Any] = {
        "rerun_of": request.number("rerun_of"),
        "keys": request.keys or None,
        "produced_by": request.texts("produced_by") or None,
        **{name: request.text(name) for name in _TEXTS},
        **{name: request.backfill_option(option) for name, option in BACKFILL_OPTIONS.items()},
        **{name: request.switch(name) for name in _CHECKBOXES},
        "params": read_parameters(request.text("params") or "") or None,
    }
    return {name: value for name, value in given.items() if value is not None}


def read_parameters(text: str) -> dict[str, Any]:
    if not text.startswith("{"):
        return dict(map(_parameter, filter(str.strip, text.splitlines())))
    try:
        return dict(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise errors.InvalidRequest(f"the parameters are not a JSON object: {error}.") from None


def _parameter(line: str) -> tuple[str, str]:
    name, equals, value = line.partition("=")
    if not (name.strip() and equals):
        raise errors.InvalidRequest(f"each parameter is a line of NAME=VALUE, and {line[:80]!r} is not that.")
    return name.strip(), value.strip()


def _command(pipeline: str, arguments: dict[str, Any]) -> list[str]:
    """The same request for a shell: the command, and then each option."""
    options = dict(arguments)
    earlier = options.pop("rerun_of", None)
    parts = [f"run-ledger backfill {f'rerun {earlier}' if earlier else f'create {shlex.quote(pipeline)}'}"]
    for name, value in options.items():
        flag = "key" if name == "keys" else name.replace("_", "-")
        if isinstance(value, bool):
            has_opposite = name in BACKFILL_OPTIONS
            parts += [f"--{flag}"] if value else [f"--no-{flag}"] * has_opposite
        elif isinstance(value, dict):
            parts.append(shlex.join(["--dag-run-conf", json.dumps(value, ensure_ascii=False)]))
        else:
            parts += [
                shlex.join([f"--{flag}", str(item)])
                for item in (value if isinstance(value, list) else [value])
            ]
    return parts
