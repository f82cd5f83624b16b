"""Choosing the bad code beside the picture, starting the repair that was shown, and following it."""

import asyncio
import shlex
from dataclasses import dataclass
from typing import Any

from starlette.responses import Response

from run_ledger import errors
from run_ledger.formatting import humanize
from run_ledger.git.revisions import FULL_ID
from run_ledger.models import CodeChange, RepairRequest, RepairSpec
from run_ledger_web.code_changes import read_code_changes
from run_ledger_web.code_labels import label_code
from run_ledger_web.page_request import MISTAKES, PageRequest, redirect
from run_ledger_web.rendering import link
from run_ledger_web.repair_picture import draw

_LISTS = ("introduced", "fixed", "produced_by")
_TEXTS = ("code_version", "written_after", "written_before", "stages")
_CHECKBOXES = ("approve", "no_downstream", "force", "allow_side_effects")
_OF_START = ("action", "request_id", "plan_digest", "reason")
_BACKFILLS_SHOWN = 20


@dataclass
class Median:
    name: str
    value: float
    jump: str | None


async def plan(request: PageRequest, refusal: errors.LedgerError | None = None) -> Response:
    ledger = request.ledger
    pipeline = await ledger.get_pipeline(request.http.path_params["name"])
    repair, is_pending = None, False
    arguments: dict[str, Any] = {}
    reading = asyncio.ensure_future(read_code_changes(request, pipeline.name))
    try:
        arguments = _arguments(request)
        reason = request.text("reason") or "a preview"
        # With a bug and no fix yet there is nothing to plan, but the picture can show how far it reaches.
        lacks_fix = "introduced" in arguments and not arguments.keys() & {"fixed", "code_version"}
        if (arguments or request.text("tainted")) and not lacks_fix:
            repair = await request.unless_slow(ledger.plan_repair(pipeline.name, reason=reason, **arguments))
            is_pending = not repair
        supposing = RepairRequest(pipeline.name, reason=reason, **arguments) if arguments else None
        picture = await draw(request, pipeline, await reading or [], repair, supposing)
    except MISTAKES as problem:
        refusal, repair, is_pending = problem, None, False
        try:
            picture = await draw(request, pipeline, await reading or [], None)
        except errors.InvalidRequest:  # The mistake is in the picture's own dates.
            picture = None
    finally:
        changes = await reading
    workers = [worker async for worker in ledger.list_workers() if pipeline.name in worker.pipelines]
    listed = {commit.id for change in changes or () for commit in change.commits}
    # A fix may not have run yet, and a revert is no new state of the code.
    offered = {version for worker in workers for version in worker.code_versions}
    deployed = sorted((await ledger.find_commits(filter(FULL_ID.fullmatch, offered - listed))).complete)
    return request.show(
        "repair_form.html",
        problem=refusal,
        pipeline=pipeline,
        changes=changes,
        medians=_medians(changes or []),
        labels=label_code(changes or []),
        deployed=deployed,
        listed=listed | set(deployed) | {change.version or "unknown" for change in changes or ()},
        repair=repair,
        is_pending=is_pending,
        picture=picture,
        arguments=arguments,
        command=_command(pipeline.name, arguments),
        asked=[
            (name, value) for name, value in request.fields.multi_items() if value and name not in _OF_START
        ],
    )


async def start(request: PageRequest) -> Response:
    try:
        repair = await request.ledger.create_repair(
            request.http.path_params["name"],
            reason=request.text("reason"),
            plan_digest=request.text("plan_digest"),
            request_id=request.request_id,
            **_arguments(request),
        )
    except (errors.InvalidRequest, errors.Refused) as refusal:
        return await plan(request, refusal)
    return redirect(f"/repairs/{repair.id}")


async def show(request: PageRequest) -> Response:
    number = request.http.path_params["id"]
    whole = await request.unless_slow(_show_whole(request, number))
    return whole or request.show("repair_pending.html", number=number)


async def _show_whole(request: PageRequest, number: int) -> Response:
    ledger = request.ledger
    repair = await ledger.get_repair(number)
    picture = changes = None
    if named := [part.pipeline for part in repair.pipelines if part.named]:
        changes = await read_code_changes(request, named[0])
        picture = await draw(request, await ledger.get_pipeline(named[0]), changes or [], repair)
    backfill_ids = sorted(each for part in repair.pipelines for each in part.backfill_ids)
    return request.show(
        "repair.html",
        repair=repair,
        picture=picture,
        changes=changes,
        named=named,
        again=_same_plan(repair.spec) if repair.ended_at and len(named) == 1 else None,
        backfills=[await ledger.get_backfill(each) for each in backfill_ids[-_BACKFILLS_SHOWN:]],
    )


def _same_plan(spec: RepairSpec) -> str | None:
    """None if the form cannot ask for the same. What overrides a guard has to be ticked again."""
    options = {name: value for name, value in vars(spec.options).items() if value is not None}
    if spec.keys or options.keys() - {*_TEXTS, *_CHECKBOXES, "max_active_runs"}:
        return None
    fields = options | {
        name: getattr(spec, name)
        for name in (*_LISTS, "written_after", "written_before", "no_downstream", "reason")
    }
    ticked = {name: "yes" if value else None for name, value in fields.items() if isinstance(value, bool)}
    return link(f"/pipelines/{spec.pipelines[0]}/repair", tainted="yes", **fields | ticked)


def _arguments(request: PageRequest) -> dict[str, Any]:
    """What was filled in, named as the command's flags are."""
    given = {
        **{name: list(dict.fromkeys(request.texts(name))) for name in _LISTS},
        **{name: request.text(name) for name in _TEXTS},
        **{name: request.switch(name) for name in _CHECKBOXES},
        "max_active_runs": request.number("max_active_runs"),
    }
    return {name: value for name, value in given.items() if value not in (None, [])}


def _command(pipeline: str, arguments: dict[str, Any]) -> str:
    words = ["run-ledger", "repair", pipeline]
    for name, value in arguments.items():
        flag = f"--{name.replace('_', '-')}"
        if isinstance(value, bool):
            words += [flag] * value
        elif isinstance(value, list):
            words += [word for item in value for word in (flag, humanize.version(item))]
        else:
            words += [flag, str(value)]
    return shlex.join(words)


def _medians(changes: list[CodeChange]) -> list[list[Median]]:
    """For each change, with those that jumped from the code before it first."""
    latest: dict[str, float] = {}
    found = []
    for change in reversed(changes):
        own = [
            Median(name, value, humanize.jump(latest.get(name), value))
            for name, value in change.numbers.items()
        ]
        found.append(sorted(own, key=lambda median: (not median.jump, median.name)))
        latest |= change.numbers
    return found[::-1]
