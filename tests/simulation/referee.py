"""Reads each commit, and holds it to the documented rules.

An event's rule is the function of its name in `rules/`, which checks it and enters it in the books.
"""

from run_ledger.v1.events_pb2 import Event
from run_ledger_server.store.log.event_log import to_event
from tests.simulation import inputs
from tests.simulation.books import PoolBook, require
from tests.simulation.rules import backfills, endings, keys, pipelines, plans, revocations, runs, starts

_RULES = {
    fact.name: getattr(subject, fact.name)
    for subject in (backfills, endings, keys, pipelines, plans, revocations, runs, starts)
    for fact in Event.DESCRIPTOR.oneofs_by_name["fact"].fields
    if hasattr(subject, fact.name)
}


class Referee:
    def __init__(self):
        self.asked_at = {}
        """By request id: where the log stood when it was first sent."""
        self.finished = set()
        """The fences whose own jobs have ended."""
        self.latest_wall_us = 0
        """The clock may be set back between a decision and its event."""
        self.stamps_are_true = True
        """Until the clock is set back, an event's stamp is what the clock said."""
        self._open_books()

    def _open_books(self):
        self.commits, self.events, self.requests = [], [], {}
        self.pipelines, self.backfills, self.runs, self.attempts = {}, {}, {}, {}
        self.revoked, self.ever_revoked, self.reports = {}, set(), {}
        self.purged_at = {}
        """By pipeline: the position of the last purge of its logs."""
        self.last_run_id = 0
        self.pools = PoolBook()

    def rewind(self, position):
        """Forget the commits after this position, as the database has."""
        kept = [(rows, wall_us) for rows, wall_us in self.commits if rows[-1].position <= position]
        self.asked_at = {request_id: min(asked, position) for request_id, asked in self.asked_at.items()}
        self.finished = {fence for fence in self.finished if fence <= position}
        self._open_books()
        for rows, wall_us in kept:
            self.judge(rows, wall_us)

    def judge_deletion(self, fences):
        for attempt in (self.attempts[fence] for fence in fences):
            purged_at = self.purged_at.get(attempt.run.created.pipeline, 0)
            require(attempt.closed_at < purged_at, "a purge deletes nothing newer than its event")

    def judge(self, rows, wall_us):
        self.commits.append((rows, wall_us))
        self.wall_us = wall_us
        for event in map(to_event, rows):
            require(event.position == len(self.events) + 1, "positions have no gaps")
            require(not self.events or event.time_us >= self.events[-1].time_us, "stamps never go back")
            self.events.append(event)
            if event.request_id:
                require(event.request_id not in self.requests, "a request is applied once")
                self.requests[event.request_id] = event
            self.event, kind = event, event.WhichOneof("fact")
            if rule := _RULES.get(kind):
                rule(self, getattr(event, kind))
        for backfill in self.unfinished_backfills():
            require(len(backfill.ended) < backfill.plan.total, "a backfill ends with its last run")
        for pipeline in self.pipelines.values():
            listed = sorted(pipeline.definition.keys)
            require(not listed or listed == pipeline.live_keys, "the listed keys are the live ones")

    def unfinished_backfills(self):
        return [backfill for backfill in self.backfills.values() if not backfill.final_state]

    def blocker(self, run):
        return inputs.blocker(self.pipelines, run)
