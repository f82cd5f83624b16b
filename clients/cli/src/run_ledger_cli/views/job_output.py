"""Printing a job's output."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass

from run_ledger.formatting.job_output import pieces
from run_ledger.models import LogChunk
from run_ledger.text import printable_output
from run_ledger_cli.output.terminal import dim, note


@dataclass
class Logs:
    id: int
    attempt: int | None
    text: str


def whole(run_id: int, chunks: Iterable[LogChunk]) -> Logs:
    found = list(pieces(run_id, chunks))
    return Logs(run_id, (found[0].attempt or None) if found else None, "".join(piece.text for piece in found))


def show(run_id: int, task: str | None, chunks: Iterable[LogChunk]) -> None:
    attempt, last_text = 0, ""

    def end_attempt() -> None:
        if not last_text:
            of_task = f"task {task} in " if task else ""
            note(f"No output is stored for {of_task}attempt {attempt} of run {run_id}.")
        elif not last_text.endswith("\n"):
            print()

    for piece in pieces(run_id, chunks):
        if piece.attempt != attempt:
            if attempt or last_text:
                end_attempt()
                note(dim(f"Attempt {piece.attempt} has started."))
            attempt, last_text = piece.attempt, ""
        if text := printable_output(piece.text):
            sys.stdout.write(last_text := text)
            sys.stdout.flush()
    if attempt:
        end_attempt()
    elif last_text:
        end_attempt()
        note(dim(f"Run {run_id} has not started. That is from the last try of its wait_for."))
    else:
        note(f"Run {run_id} has not started.")
