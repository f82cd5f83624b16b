"""A command and its templates. Only dates and a run id enter one, so no request can become shell code."""

import re
import subprocess
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, lru_cache

from jinja2 import Environment, StrictUndefined, TemplateSyntaxError, meta

from run_ledger_worker.pipeline_file.template_names import FILTERS, MACROS, VALUES, advice
from run_ledger_worker.run_context import RunContext

# Without --norc, bash reads ~/.bashrc if the worker was started over ssh.
DEFAULT_SHELL = ("bash", "--norc", "-o", "errexit", "-o", "pipefail")
STRICT_SHELL = (*DEFAULT_SHELL, "-O", "inherit_errexit")

_BARE_VARIABLE = re.compile(r"\{\{ *(" + "|".join(VALUES) + r") *\}\}")
_READS_DAY = re.compile(r"\{\{[^}]*\bds(_nodash)?\b|RUN_LEDGER_DS\b")
_READS_TIME = re.compile(r"(?i:interval_(start|end)|logical_date)|\{\{[^}]*\bts(_nodash\w*)?\b")
_START_AS_DAY = re.compile(r"\b(logical_date|data_interval_start) *\| *(?=ds)")


class Command:
    """A string for the shell, or a program and its arguments. A bad template is a ValueError."""

    def __init__(self, written: str | Sequence[str]) -> None:
        self.written = written
        self.needs_shell = isinstance(written, str)
        self.words = [written] if isinstance(written, str) else written
        self._templates = [_compile(word) for word in self.words]

    def render(self, run: RunContext, shell: Sequence[str] = DEFAULT_SHELL) -> list[str]:
        words = [template(run) for template in self._templates]
        if not self.needs_shell:
            return words
        return [*(_default_shell() if shell == DEFAULT_SHELL else shell), "-c", *words]


def reads_only_ds(commands: Sequence[Command]) -> bool:
    """Whether the commands name the day, and no time of the interval."""
    text = _START_AS_DAY.sub("", " ".join(word for command in commands for word in command.words))
    return bool(_READS_DAY.search(text)) and not _READS_TIME.search(text)


@cache
def _default_shell() -> tuple[str, ...]:
    """Keeps errexit on inside `$(...)`. Bash before 4.4, which macOS ships, refuses that option."""
    refused = (
        subprocess.run([*STRICT_SHELL, "-c", ":"], stdin=subprocess.DEVNULL, capture_output=True).returncode
        > 0
    )
    return DEFAULT_SHELL if refused else STRICT_SHELL


@lru_cache(maxsize=1024)
def _compile(text: str) -> Callable[[RunContext], str]:
    if "\0" in text:
        raise ValueError("holds a NUL character, which no command can")
    if not re.search(r"\{[{%]", _BARE_VARIABLE.sub(" ", text)) and "{{{" not in text:
        # Skip Jinja for plain variables. Compiling adds seconds to loading a file of 10,000 pipelines.
        return lambda run: _BARE_VARIABLE.sub(lambda match: str(_show(VALUES[match[1]](run))), text)
    try:
        names = meta.find_undeclared_variables(_jinja().parse(text))
        template = _jinja().from_string(text)
    except TemplateSyntaxError as error:
        raise ValueError(
            f"has a bad template: {str(error.message).rstrip('.')}. "
            "Put braces that are meant for the program between {% raw %} and {% endraw %}"
        ) from None
    for name in sorted(names.difference(VALUES)):
        raise ValueError(f"uses {{{{ {name} }}}}, which templates do not have. {advice(name)}")

    def render(run: RunContext) -> str:
        return template.render({name: VALUES[name](run) for name in names})

    try:
        render(RunContext.sample("2026-01-01", "2026-01-02"))
    except Exception as error:
        raise ValueError(f"has a template that fails: {error}") from None
    return render


def _show(value: object) -> object:
    if isinstance(value, datetime):
        # Its default text holds a space, at which the shell would split it.
        return value.isoformat()
    if callable(value) and not isinstance(value, StrictUndefined):
        raise TypeError(f"{getattr(value, '__name__', value)} is a method, so it needs ()")
    return value


@cache
def _jinja() -> Environment:
    # Comments are off, because `{#` is also how the shell asks for a length.
    jinja = Environment(undefined=StrictUndefined, finalize=_show, comment_start_string="\0")
    jinja.filters.update(FILTERS)
    jinja.globals["macros"] = MACROS
    return jinja
