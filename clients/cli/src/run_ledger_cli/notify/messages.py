"""News as one message that fits its service."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from run_ledger.formatting import humanize
from run_ledger_cli.notify.news import News, Topic

_LONGEST_TITLE = 150
_CAUSES_SHOWN = 3


class Message(NamedTuple):
    title: str
    body: str
    severity: Literal["failure", "warning", "success", "info"]


TEST = Message("run-ledger: a test", "This is a test of run-ledger notify. Nothing is wrong.", "info")


def compose(items: Iterable[News], longest: int) -> Message:
    """Subjects lose their details from the last one back, until the body has at most `longest` characters."""
    ordered = sorted(items, key=lambda news: (news.is_good, list(Topic).index(news.topic), news.pipeline))
    headlines = [_headline(news) for news in ordered]
    sections, room = list(headlines), longest - sum(len(line) + 2 for line in headlines)
    for index, news in enumerate(ordered):
        details = "".join(f"\n{line}" for line in _details(news))
        if index and len(details) > room:
            break
        sections[index] += details
        room -= len(details)

    body = "\n\n".join(sections)
    if len(body) > longest:
        body = _as_many_as_fit(sections, longest)
    others = f", and {len(ordered) - 1:,} more" if len(ordered) > 1 else ""
    title = f"run-ledger: {headlines[0][:_LONGEST_TITLE]}{others}"
    if ordered[0].is_good:
        return Message(title, body, "success")
    return Message(title, body, "warning" if ordered[0].topic is Topic.ATTENTION else "failure")


def _as_many_as_fit(sections: list[str], longest: int) -> str:
    def rest(count: int) -> str:
        return f"\n\nAnd {count:,} more. See: run-ledger pipelines list" if count else ""

    room = max(longest - len(rest(len(sections) - 1)), longest // 2)
    body, shown = sections[0][:room], 1
    while shown < len(sections) and len(body) + 1 + len(sections[shown]) <= room:
        body, shown = f"{body}\n{sections[shown]}", shown + 1
    return (body + rest(len(sections) - shown))[:longest]


def _headline(news: News) -> str:
    one = news.count == 1
    match news.topic:
        case Topic.OUTAGE:
            return "The ledger answers again" if news.is_good else "The ledger cannot be read"
        case Topic.FAILED:
            what = f"{humanize.count(news.count, 'run')} failed"
        case Topic.LATE:
            what = f"{humanize.count(news.count, 'partition')} missed {'its' if one else 'their'} deadline"
        case Topic.ATTENTION:
            what = f"{humanize.count(news.count, 'backfill')} {'needs' if one else 'need'} a person"
        case Topic.ENDED:
            what = f"{humanize.count(news.count, 'backfill')} {'succeeded' if news.is_good else 'ended'}"
        case Topic.RECOVERED:
            what = f"{humanize.count(news.count, 'run')} succeeded after a failure or a missed deadline"
    return f"{news.pipeline}: {what}"


def _details(news: News) -> Iterator[str]:
    yield from news.examples
    if news.count > len(news.examples):
        causes = [f"{cause} ({count:,})" for cause, count in Counter(news.causes).most_common(_CAUSES_SHOWN)]
        yield f"In all: {', '.join(causes)}" if causes else "…"
    yield f"{'At' if news.count == 1 else 'The last at'} {news.last_at}"
    if news.next_step:
        yield f"Next: {news.next_step}"
