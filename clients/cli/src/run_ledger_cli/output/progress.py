"""Progress, on standard error: a bar on a terminal, and a plain line now and then elsewhere."""

import sys
import time
from datetime import timedelta
from typing import TYPE_CHECKING, Self

from run_ledger.formatting import durations
from run_ledger.text import printable
from run_ledger_cli.output.terminal import note

if TYPE_CHECKING:
    from rich.live import Live

_BAR_WIDTH = 24
_SECONDS_BETWEEN_LINES = 10
_SECONDS_BEFORE_NEWS = 1


class Progress:
    def __init__(self) -> None:
        # Asked once: while bars are shown, rich before 15 replaces the stream with one that is no terminal.
        self.on_terminal = sys.stderr.isatty()
        self._started = time.monotonic()
        self._live: Live | None = None
        self._said: dict[str, tuple[float, str, str]] = {}
        self._first_counts: dict[str, tuple[float, int]] = {}
        self._bars: dict[str, tuple[int, int, str, str]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def clear(self) -> None:
        """Take the bars off the screen. The next update brings them back."""
        if self._live:
            self._live.stop()
            self._live = None

    def update(self, label: str, done: int, total: int, status: str, news: str = "") -> None:
        """`status` is the running counts. `news` is rarer, such as a failure, and is printed sooner."""
        if self.on_terminal:
            self._bars[label] = (done, total, status, news)
            self._draw()
            return
        now, line = time.monotonic(), f"{label}: {done:,} of {total:,}{status and ', '}{status}"
        said_at, said_line, said_news = self._said.get(label, (self._started, "", ""))
        rest = _SECONDS_BETWEEN_LINES if said_line and news == said_news else _SECONDS_BEFORE_NEWS
        if (line, news) != (said_line, said_news) and (now - said_at >= rest or (news and not said_line)):
            note(line, news and f". {news}")
            self._said[label] = (now, line, news)

    def count(self, label: str, done: int, total: int) -> None:
        """For work that goes at a steady rate, which is measured from its first count."""
        now, left = time.monotonic(), ""
        first_at, first_done = self._first_counts.setdefault(label, (now, done))
        if first_done < done < total:
            seconds = (now - first_at) * (total - done) / (done - first_done)
            left = f"{durations.estimate(timedelta(seconds=seconds))} left"
        self.update(label, done, total, left)

    def _draw(self) -> None:
        from rich.console import Console, Group
        from rich.live import Live
        from rich.spinner import Spinner
        from rich.text import Text

        lines: list[Spinner | Text] = []
        for label, (done, total, status, news) in self._bars.items():
            filled, empty = bar(done, total)
            counted = f" {done:,} of {total:,}  "
            line = Text.assemble(f"{printable(label)} ", (filled, "cyan"), (empty, "dim"), counted, status)
            spinner = Spinner("dots", line, style="cyan")
            spinner.start_time = 0
            lines += [spinner, Text(f"  {printable(news)}", "dim")] if news else [spinner]
        if self._live:
            self._live.update(Group(*lines))
        else:
            self._live = Live(
                Group(*lines), console=Console(stderr=True), transient=True, refresh_per_second=10
            )
            self._live.start(refresh=True)


def bar(done: int, total: int) -> tuple[str, str]:
    """The filled part and the empty part."""
    filled = min(_BAR_WIDTH, _BAR_WIDTH * done // total) if total else _BAR_WIDTH
    return "━" * filled, "─" * (_BAR_WIDTH - filled)
