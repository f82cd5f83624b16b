"""The options of a backfill, each declared once.

The client's keyword arguments, the flags of the command line, the console's forms and the `backfill` table of
a pipeline file are all made from these fields. A new one also needs its field in `BackfillOptions` of
terms.proto, and its rule in the ledger.
"""

from collections.abc import Sequence
from dataclasses import Field, dataclass, field, fields
from datetime import timedelta
from typing import Any, Literal, get_args


@dataclass(frozen=True, kw_only=True)
class OptionHelp:
    """How an option is presented to people."""

    label: str
    """Beside its field in the console."""
    section: Literal["pace", "stages", "code"]
    """The part of the console's form that has it."""
    text: str
    """In `--help`."""
    metavar: str | None = None
    """What stands for its value in `--help`."""
    example: str = ""
    """A value that its empty field suggests."""
    if_empty: str = ""
    """What its empty field means."""
    shows_zero: bool = False
    """Whether 0 is a choice worth listing, rather than the same as unset."""


def _option(help: OptionHelp) -> Any:
    return field(default=None, metadata={"help": help})


@dataclass(frozen=True, kw_only=True)
class UpdatableOptions:
    """The options that can also be changed while a backfill runs."""

    max_active_runs: int | None = _option(
        OptionHelp(label="Runs at once", section="pace", text="The most of its runs at once.", metavar="N")
    )
    max_failures: int | None = _option(
        OptionHelp(
            label="Pause after failures",
            section="pace",
            text="Pause after so many failures in a row.",
            metavar="N",
            shows_zero=True,
        )
    )
    window: str | None = _option(
        OptionHelp(
            label="Window",
            section="pace",
            text="Start runs only between these local times.",
            metavar="22:00-06:00",
            example="22:00-06:00",
            if_empty="any time",
        )
    )
    rate: str | None = _option(
        OptionHelp(
            label="Rate",
            section="pace",
            text="Start runs no faster than this.",
            metavar="60/hour",
            example="60/hour",
            if_empty="no limit",
        )
    )
    code_version: str | None = _option(
        OptionHelp(
            label="Code version",
            section="code",
            text="Run on this version of the code.",
            metavar="V",
            if_empty="any version",
        )
    )


@dataclass(frozen=True, kw_only=True)
class BackfillOptions(UpdatableOptions):
    """How a backfill is paced. None takes the pipeline's default, and empty text turns an option off."""

    stages: str | Sequence[int] | None = _option(
        OptionHelp(
            label="Stage sizes",
            section="stages",
            text="Stages of these sizes, and then the rest.",
            metavar="1,3,7",
            example="1,3,7",
        )
    )
    chunk: int | None = _option(
        OptionHelp(
            label="Or equal stages of", section="stages", text="Equal stages of this size.", metavar="N"
        )
    )
    pause_between: str | timedelta | None = _option(
        OptionHelp(
            label="Rest between",
            section="stages",
            text="Rest between stages.",
            metavar="DURATION",
            example="10m",
        )
    )
    approve: bool | None = _option(
        OptionHelp(
            label="Wait for approval between stages",
            section="stages",
            text="Wait for a person between stages.",
        )
    )
    verify_idempotent: bool | None = _option(
        OptionHelp(
            label="Prove idempotency on the first partition",
            section="stages",
            text="Run the first partition twice, and compare its digests.",
        )
    )
    batch_size: str | int | None = _option(
        OptionHelp(
            label="Batch size",
            section="pace",
            text="Cover this many partitions, or days, in a run.",
            metavar="N|1d",
            example="24 or 1d",
        )
    )
    run_backwards: bool | None = _option(
        OptionHelp(label="Start with the newest", section="pace", text="Start with the newest partition.")
    )


OptionKind = Literal["switch", "number", "text", "numbers"]
"""`numbers` is a list of them, which travels as text with commas."""


@dataclass(frozen=True)
class Option:
    """One field of `BackfillOptions`, for the code that makes flags, forms and file keys from it."""

    name: str
    kind: OptionKind
    is_updatable: bool
    help: OptionHelp

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"


def _describe(declared: Field[Any]) -> Option:
    kinds: dict[object, OptionKind] = {Sequence[int]: "numbers", str: "text", int: "number", bool: "switch"}
    kind = next(kind for accepted, kind in kinds.items() if accepted in get_args(declared.type))
    return Option(declared.name, kind, declared in fields(UpdatableOptions), declared.metadata["help"])


BACKFILL_OPTIONS = {declared.name: _describe(declared) for declared in fields(BackfillOptions)}
