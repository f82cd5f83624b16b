"""The logs of long-running commands: on standard error, and as JSON unless that is a terminal."""

import logging
import sys

import structlog
from structlog.typing import EventDict, Processor

from run_ledger.text import printable, printable_output
from run_ledger_cli.output.terminal import has_colour


def start_logging(level: str) -> None:
    on_terminal = sys.stderr.isatty()
    shared: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("%H:%M:%S" if on_terminal else "iso", utc=not on_terminal),
        # As plain text: a rich traceback would print local variables, and with them secrets.
        structlog.processors.format_exc_info,
    ]
    rendering: list[Processor] = [structlog.processors.JSONRenderer()]
    if on_terminal:
        console = structlog.dev.ConsoleRenderer(
            colors=has_colour(sys.stderr),
            sort_keys=False,
            pad_event_to=20,
            pad_level=False,
            exception_formatter=structlog.dev.plain_traceback,
        )
        rendering = [_make_printable, console]
    structlog.configure(
        processors=[*shared, *rendering],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )

    libraries = logging.StreamHandler()
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=shared,
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, *rendering],
        )
    )
    logging.basicConfig(handlers=[libraries], level=logging.WARNING)


def _make_printable(_logger: object, _method: str, event: EventDict) -> EventDict:
    for key, value in event.items():
        if isinstance(value, str):
            event[key] = printable_output(value) if key == "exception" else printable(value)
    return event
