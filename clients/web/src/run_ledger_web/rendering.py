"""Templates, and the words and links that they use. Whatever they print is text unless it is `Markup`."""

import uuid
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from run_ledger.export import to_json
from run_ledger.formatting import describe, durations, humanize
from run_ledger.models import BACKFILL_OPTIONS
from run_ledger.text import printable, printable_output
from run_ledger_web import wording
from run_ledger_web.output_lines import split_lines
from run_ledger_web.tasks import unended_tasks

NEEDS = ("failed", "tainted", "unplaced", "stale", "missing")
"""The reasons to repair a partition."""
MARKS = {
    "succeeded": "✓",
    "failed": "✕",
    "timed_out": "✕",
    "lost": "✕",
    "tainted": "!",
    "unplaced": "?",
    "stale": "~",
    "late": "◷",
    "partial": "◐",
    "running": "▸",
    "queued": "…",
    "paused": "‖",
    "awaiting_approval": "?",
}


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)


def link(path: str, /, **fields: Any) -> str:
    query = urlencode({name: value for name, value in fields.items() if value or value == 0}, True, safe=":")
    return quote(path) + (f"?{query}" if query else "")


def relative(at: datetime) -> str:
    ahead = at - datetime.now(UTC)
    if abs(ahead) < timedelta(minutes=1):
        return "in under a minute" if ahead > timedelta() else "just now"
    length = " ".join(durations.abbreviated(abs(ahead)).split()[:2])
    return f"in {length}" if ahead > timedelta() else f"{length} ago"


def _as_text(value: Any) -> Any:
    """Escaping stops markup. This also stops the marks that reorder text, and prints nothing for None."""
    if value is None:
        return ""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


_TEMPLATES = Environment(
    loader=PackageLoader("run_ledger_web"),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_as_text,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(
    durations=durations,
    humanize=humanize,
    describe=describe,
    link=link,
    new_id=uuid.uuid4,
    now=lambda: datetime.now(UTC),
    unended_tasks=unended_tasks,
    MARKS=MARKS,
    controls=wording.Controls,
    NEEDS=NEEDS,
    BACKFILL_OPTIONS=BACKFILL_OPTIONS.values(),
)
_TEMPLATES.filters.update(
    prose=wording.prose,
    refusal_title=wording.refusal_title,
    relative=relative,
    json=to_json,
    number="{:,}".format,
    terminal=lambda tail: escape(printable_output("\n".join(split_lines([tail.decode(errors="replace")])))),
    output=lambda tail: escape(printable_output(tail)),
)
