"""The ledger's sentences for a page, which has controls where the command line has flags."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from run_ledger import errors
from run_ledger.models import BACKFILL_OPTIONS
from run_ledger.text import printable_output

_FLAG = re.compile(r"(?:\b([Pp]ass) )?(--reprocess-behavior (?:none|failed|completed)|--[a-z][a-z-]*)")
_TITLES: dict[type, str] = {
    errors.NotIdempotent: "This could duplicate data",
    errors.HasSideEffects: "This has side effects",
    errors.AlreadyRunningBackfill: "Another backfill is in the way",
    errors.PlanChanged: "The plan has changed",
    errors.InvalidRequest: "Check what was entered",
    errors.NotFound: "Not found",
    errors.Unauthenticated: "Not signed in",
    errors.PermissionDenied: "Not allowed",
}


class Controls:
    """For each kind of form, the label of the control that stands for each flag."""

    FILTERS: Mapping[str, str] = {"--pipeline": "Pipeline", "--key": "Key", "--reason": "Reason"}
    CALENDAR: Mapping[str, str] = {
        **FILTERS,
        "--from-date": "Show from",
        "--to-date": "Show to",
        "--as-of": "As of",
    }
    AUDIT: Mapping[str, str] = {
        **CALENDAR,
        "--from-date": "Logical date from",
        "--to-date": "Logical date to",
        "--started-after": "Started from",
        "--started-before": "Started before",
    }
    BACKFILL: Mapping[str, str] = {
        **FILTERS,
        **{option.flag: option.help.label for option in BACKFILL_OPTIONS.values()},
        "--from-date": "From",
        "--to-date": "To",
        "--reprocess-behavior": "Run",
        "--reprocess-behavior none": "Only missing partitions",
        "--reprocess-behavior failed": "Missing and failed ones",
        "--reprocess-behavior completed": "All, succeeded ones too",
        "--produced-by": "Only what this version wrote",
        "--stale": "Only stale partitions",
        "--downstream": "Also rerun what depends on them",
        "--param": "Parameters",
        "--force": "Force",
        "--allow-side-effects": "Allow side effects",
    }
    REPAIR: Mapping[str, str] = {
        **BACKFILL,
        "--introduced": "Bug",
        "--fixed": "Fix",
        "--produced-by": "Bad version",
        "--code-version": "Run on version",
        "--written-after": "Written after",
        "--written-before": "Written before",
        "--no-downstream": "Leave out dependents",
    }
    TRIGGER: Mapping[str, str] = {
        **BACKFILL,
        "--logical-date": "Logical date",
        "--no-partition": "No partition",
    }
    MARK: Mapping[str, str] = {**FILTERS, "--from-date": "First partition", "--to-date": "Last partition"}


def refusal_title(name: str) -> str:
    """For the name of an error's class."""
    kinds = getattr(getattr(errors, name, None), "__mro__", ())
    return next((_TITLES[kind] for kind in kinds if kind in _TITLES), "That did not work")


def prose(text: str, controls: Mapping[str, str] | None = None) -> Markup:
    """Commands come between backticks, and keep their flags."""

    def as_control(found: re.Match[str]) -> str:
        if not (label := (controls or {}).get(found[2])):
            return found[0]
        return {"Pass": "Tick ", "pass": "tick "}.get(found[1], "") + f"“{label}”"

    sentence = text[:1].upper() + text[1:] if text.partition(" ")[0].isalpha() else text
    return Markup().join(
        Markup("<code>{}</code>").format(piece) if index % 2 else _FLAG.sub(as_control, piece)
        for index, piece in enumerate(printable_output(sentence).split("`"))
    )
