"""Reads each commit, and holds it to the documented rules."""

from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

from run_ledger.v1 import terms_pb2 as terms
from run_ledger_server.store.log.event_log import to_event
from tests.simulation import inputs
from tests.simulation.books import (
    HOUR,
    SECOND,
    AttemptBook,
    BackfillBook,
    KeyBook,
    PipelineBook,
    PoolBook,
    RunBook,
    Write,
    cells,
    cells_in,
    duration,
    hour_of,
    hours,
    require,
)

_PERIODS = {"second": "1s", "minute": "1m", "hour": "1h"}
_CATCHING_UP = (terms.CATCHUP_LATEST, terms.CATCHUP_ALL)
_INTERRUPTED = (terms.OUTCOME_LOST, terms.OUTCOME_STOPPED)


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
            if rule := getattr(self, f"_on_{kind}", None):
                rule(getattr(event, kind))
        for backfill in self.unfinished_backfills():
            require(len(backfill.ended) < backfill.plan.total, "a backfill ends with its last run")
        for pipeline in self.pipelines.values():
            listed = sorted(pipeline.definition.keys)
            require(not listed or listed == pipeline.live_keys, "the listed keys are the live ones")

    def unfinished_backfills(self):
        return [backfill for backfill in self.backfills.values() if not backfill.final_state]

    def blocker(self, run):
        return inputs.blocker(self.pipelines, run)

    def _on_pipeline_applied(self, fact):
        pipeline = self.pipelines.setdefault(fact.definition.name, PipelineBook(fact.definition))
        pipeline.reshaped |= pipeline.definition.schedule != fact.definition.schedule
        was_keyed, pipeline.definition = pipeline.is_keyed, fact.definition
        if pipeline.is_keyed and not was_keyed:
            require(fact.forced or not pipeline.written, "giving keys to a history needs force")
            require(not pipeline.holders, "keys are not given while a run would write them all")
        require(pipeline.is_keyed or not pipeline.keys, "keys are never dropped")
        for run_id, names in self.pools.held.items():
            if self.runs[run_id].pipeline is pipeline:
                names.update(fact.definition.pools)

    def _on_cursors_moved(self, fact):
        if self.event.actor == "ledger":  # It takes the schedule back with the clock.
            require(not self.stamps_are_true, "a schedule moves back only with the clock")
            self._forget_scheduled(self.pipelines[fact.pipeline], fact.keys)

    def _forget_scheduled(self, pipeline, keys):
        pipeline.scheduled = {cell for cell in pipeline.scheduled if cell[0] not in keys}

    def _on_keys_added(self, fact):
        pipeline, awaited_from = self.pipelines[fact.pipeline], 0
        require(set(pipeline.live_keys).isdisjoint(fact.keys), "a live key is not added again")
        if pipeline.keys:
            awaited_from = -(-fact.awaited_from_us // HOUR)
            self._check_awaited(pipeline, awaited_from)
            self._forget_scheduled(pipeline, fact.keys)  # A key that comes back catches up as a new one does.
        else:
            pipeline.hand_down(fact.keys)
        pipeline.keys |= {key: KeyBook(fact.start_us // HOUR, awaited_from) for key in fact.keys}

    def _check_awaited(self, pipeline, awaited_from):
        """A later key is awaited from when it was added, or from the first partition that it catches up."""
        definition, due = pipeline.definition, pipeline.due_hour(self.event.time_us)
        if not pipeline.has_dates:
            require(awaited_from != (definition.catchup in _CATCHING_UP), "a key is awaited if it will run")
        elif self.stamps_are_true:
            last_due = min(due, hour_of(definition.end_date) + pipeline.width)
            earliest = {
                terms.CATCHUP_ALL: hour_of(definition.start_date),
                terms.CATCHUP_LATEST: last_due - pipeline.width,
            }.get(definition.catchup, last_due)
            require(earliest <= awaited_from <= due, "a later key is awaited from when it was added")

    def _on_keys_retired(self, fact):
        pipeline = self.pipelines[fact.pipeline]
        require(set(fact.keys).issubset(pipeline.live_keys), "only a live key is retired")
        until = fact.until_us // HOUR if pipeline.has_dates else 0
        if pipeline.has_dates and self.stamps_are_true and not pipeline.reshaped:
            ran = [hour for key, hour in pipeline.scheduled if key in fact.keys]
            is_fair = max(ran, default=0) < until <= pipeline.due_hour(self.event.time_us)
            require(is_fair, "a key is expected until it is retired, and no longer")
        for key in fact.keys:
            pipeline.keys[key].until = until

    def _on_partitions_invalidated(self, fact):
        invalidated = cells(fact.keys or [""], hours(fact.start_us, fact.end_us))
        self.pipelines[fact.pipeline].invalidated_at |= dict.fromkeys(invalidated, self.event.position)

    def _on_pool_declared(self, fact):
        limits, declared = self.pools.limits, self.pools.declared
        if limits.get(fact.pool) != declared.get(fact.pool):
            require(fact.limit <= limits[fact.pool], "an apply never raises a limit that a person set")
        else:
            require(fact.limit == fact.declared_limit, "a pool has the limit of its file")
        limits[fact.pool], declared[fact.pool] = fact.limit, fact.declared_limit

    def _on_pool_limit_set(self, fact):
        self.pools.limits[fact.pool] = fact.limit

    def _on_partitions_late(self, fact):
        pipeline = self.pipelines[fact.pipeline]
        late = cells_in(fact)
        allowed_us = duration(pipeline.definition.delay or "0s") + duration(pipeline.definition.deadline)
        require(
            (max(hour for _, hour in late) + 1) * HOUR + allowed_us <= self.latest_wall_us,
            "nothing is late before its deadline",
        )
        if not pipeline.reshaped:
            writes = filter(None, map(pipeline.written.get, late))
            require(
                all(write.partial or not write.succeeded for write in writes), "what succeeded is not late"
            )
            require(not (self.stamps_are_true and late & pipeline.late), "a partition becomes late once")
        require({key for key, _ in late}.issubset(pipeline.live_keys), "only a live key is late")
        pipeline.late |= late

    def _on_pipeline_paused(self, fact):
        self.pipelines[fact.pipeline].paused = True

    def _on_pipeline_resumed(self, fact):
        self.pipelines[fact.pipeline].paused = False

    def _on_code_version_revoked(self, fact):
        self.revoked[fact.version, fact.pipeline] = self.event.position
        self.ever_revoked.add((fact.version, fact.pipeline))

    def _on_code_version_restored(self, fact):
        del self.revoked[fact.version, fact.pipeline]

    def _on_backfill_created(self, fact):
        pipeline, options = self.pipelines[fact.pipeline], terms.BackfillOptions()
        options.CopyFrom(fact.options)
        planned = cells_in(fact)
        backfill = self.backfills[fact.backfill_id] = BackfillBook(fact, options, pipeline, planned)
        backfill.unproven, backfill.forced = options.verify_idempotent, fact.forced
        self._note_choice_of_code(backfill, fact)
        require(max(hour for _, hour in planned) < self.latest_wall_us // HOUR, "only what is due is planned")
        require(planned.isdisjoint(pipeline.holders), "a partition has at most one unfinished run")
        if not (pipeline.reshaped or self.reports or fact.stale or fact.parent_id or fact.begun_position):
            self._check_selection(pipeline, planned, fact)
        pipeline.holders.update(dict.fromkeys(planned, backfill))
        for write in (pipeline.written[cell] for cell in planned if cell in pipeline.written):
            obeys = fact.reprocess_behavior >= write.behavior_to_rerun
            require(obeys or pipeline.reshaped, "a plan obeys its behavior")
            require(pipeline.definition.idempotent or fact.forced, "a rerun needs idempotency or force")

    def _check_selection(self, pipeline, planned, fact):
        keys = fact.named_keys or (pipeline.all_keys if fact.produced_by else pipeline.live_keys)
        asked = cells(keys, hours(fact.range.start_us, fact.range.end_us))
        require(planned.issubset(asked), "a plan runs only the keys and dates that it is asked for")
        for cell in asked:
            (key, hour), write = cell, pipeline.written.get(cell)
            if write:
                wanted = fact.reprocess_behavior >= write.behavior_to_rerun
            else:
                wanted = (
                    not key or fact.named_keys or hour - hour % pipeline.width >= pipeline.keys[key].start
                )
            if fact.produced_by:
                wanted = wanted and write is not None and not write.writers.isdisjoint(fact.produced_by)
            require(wanted or cell not in planned, "a plan runs only what it selects")
            # What had a run while the plan was being made may be skipped as in flight.
            settled = pipeline.touched.get(cell, 0) <= self.asked_at[self.event.request_id]
            long_due = self.stamps_are_true and hour < self.events[0].time_us // HOUR - 3
            if wanted and settled and long_due and cell not in pipeline.holders:
                require(cell in planned, "a plan leaves out nothing that it selects")

    def _on_run_created(self, fact):
        pipeline, backfill = self.pipelines[fact.pipeline], self.backfills.get(fact.backfill_id)
        own_hours = range(0) if fact.unpartitioned else hours(fact.interval_start_us, fact.interval_end_us)
        require(fact.run_id > self.last_run_id, "a run's id is unique")
        self.last_run_id = fact.run_id
        run = self.runs[fact.run_id] = RunBook(fact, pipeline, backfill, own_hours)
        is_known = fact.key in pipeline.keys if pipeline.is_keyed else not fact.key
        require(is_known, "a run has one of its pipeline's keys")
        covered, reserver = run.cells, backfill if not fact.replaces else None
        for cell in covered:
            require(pipeline.holders.get(cell) is reserver, "a partition has at most one unfinished run")
            pipeline.holders[cell] = run
        pipeline.ever_held.update(covered)
        earlier = {pipeline.written[cell].run_id for cell in covered if cell in pipeline.written}
        if not pipeline.reshaped and not self.reports:
            require(earlier == set(fact.supersedes), "a rerun names what it supersedes")

        if fact.key and fact.type == terms.RUN_TYPE_SCHEDULED:
            self._check_life(pipeline, run)
        if backfill:
            self._check_backfill_run(run, backfill, fact)
        elif fact.type == terms.RUN_TYPE_MANUAL:
            safe = not earlier or pipeline.definition.idempotent or fact.forced
            require(safe, "a rerun needs idempotency or force")
            self._check_trigger(pipeline, covered, fact)
        elif not pipeline.owed.isdisjoint(covered):
            due_us = fact.interval_end_us + duration(pipeline.definition.delay)
            require(due_us <= self.latest_wall_us, "nothing is scheduled before it is due")
            require(not pipeline.paused, "a paused schedule creates nothing")
            pipeline.owed.difference_update(covered)
        elif covered and not fact.lookback:
            due_us = fact.interval_end_us + duration(pipeline.definition.delay)
            require(due_us <= self.latest_wall_us, "nothing is scheduled before it is due")
            require(not pipeline.paused, "a paused schedule creates nothing")
            require(not earlier, "a schedule never reruns a partition")
            require(pipeline.scheduled.isdisjoint(covered), "an interval is scheduled once")
            pipeline.scheduled.update(covered)

    def _check_life(self, pipeline, run):
        life, hour = pipeline.keys[run.created.key], run.hours[0]
        require(life.until is None, "a retired key is not scheduled")
        if not run.created.lookback and pipeline.owed.isdisjoint(run.cells):
            require(hour >= life.start, "a key is not scheduled before its start")
            is_history = hour < life.awaited_from and self.stamps_are_true and not pipeline.reshaped
            require(not is_history, "a new key runs its history only under catchup")

    def _check_trigger(self, pipeline, covered, fact):
        is_due = fact.interval_end_us + duration(pipeline.definition.delay) <= self.latest_wall_us
        require(is_due or fact.partial or not covered, "a run that comes before its time is partial")
        if fact.partial:
            require(pipeline.definition.idempotent or fact.forced, "a partial run needs idempotency or force")
            pipeline.owed.update(covered)

    def _check_backfill_run(self, run, backfill, fact):
        require(not backfill.cancelled, "a cancelled backfill creates nothing")
        if fact.replaces:
            failed = backfill.runs[fact.rank]
            same = (failed.created.run_id, failed.cells) == (fact.replaces, run.cells)
            require(
                same and backfill.ended.pop(fact.rank) == terms.RUN_STATE_FAILED, "only failures are retried"
            )
            wanted = backfill.consents or not backfill.pipeline.definition.side_effects
            require(wanted, "a retry of side effects needs consent")
            safe = backfill.pipeline.definition.idempotent or backfill.forced
            require(safe, "a rerun needs idempotency or force")
        else:
            require(fact.rank == len(backfill.runs) < backfill.plan.total, "a backfill creates its total")
            if fact.key in backfill.reached:
                goes_back = run.hours[0] < backfill.reached[fact.key]
                require(goes_back == backfill.options.run_backwards, "runs follow the chosen order")
            backfill.reached[fact.key] = run.hours[0]
            size = backfill.options.batch_size or "1"
            require(size[-1] == "d" or len(fact.inner_boundaries_us) < int(size), "a batch keeps to its size")
        backfill.runs[fact.rank] = run

    def _on_attempt_started(self, fact):
        require(fact.run_id in self.runs, "an ended run never changes")
        run, version = self.runs[fact.run_id], fact.code_version
        pipeline, name = run.pipeline, run.created.pipeline
        require(not run.is_running, "a partition has one lease")
        require(fact.attempt == len(run.attempts) + 1, "attempts are numbered in order")
        require(pipeline.running < pipeline.definition.max_active_runs, "a pipeline's limit holds")
        for pool in pipeline.definition.pools:
            require(self.pools.use(pool) < self.pools.limits[pool], "a pool's limit holds")
        self.pools.held[fact.run_id] = set(pipeline.definition.pools)
        revoked_at = max(self.revoked.get((version, scope), 0) for scope in ("", name))
        require(
            revoked_at <= (run.backfill.chose_code_at if run.backfill else 0), "revoked code gets no work"
        )
        require(not self.blocker(run), "a run waits for its dependencies")
        require(self.wall_us >= run.retry_at_us or not self.stamps_are_true, "a retry waits for its delay")
        held = pipeline.paused and run.created.type == terms.RUN_TYPE_SCHEDULED
        require(not held, "a pause holds scheduled runs")
        forced = run.backfill.forced if run.backfill else run.created.forced
        duplicates = run.created.supersedes and version in pipeline.disproved and not forced
        require(not duplicates, "code that duplicates data gets no reruns")
        if run.backfill:
            self._check_pacing(run.backfill, version)
            self._check_stage(run.backfill, run.created.rank, version)
            run.backfill.running += 1
        attempt = AttemptBook(self.event.position, run, fact)
        self.attempts[attempt.fence] = attempt
        run.attempts.append(attempt)
        run.is_running = True
        pipeline.running += 1

    def _check_pacing(self, backfill, version):
        options = backfill.options
        require(not backfill.cancelled, "nothing starts after a cancel")
        require(not backfill.paused, "nothing starts during a pause")
        require(not backfill.tripped, "failures pause a backfill")
        require(backfill.running < options.max_active_runs, "a backfill's limit holds")
        require(options.code_version in ("", version), "a backfill keeps to its version")
        avoids = version not in backfill.plan.produced_by or backfill.chose_code_at
        require(avoids, "a repair avoids the code that it repairs")
        if options.window:
            zone = ZoneInfo(backfill.pipeline.definition.timezone)
            now = f"{datetime.fromtimestamp(self.wall_us // SECOND, zone):%H:%M}"
            opens, closes = options.window.split("-")
            is_open = opens <= now < closes if opens < closes else not closes <= now < opens
            require(is_open, "runs start inside the window")
        if options.rate and backfill.last_start_us and self.stamps_are_true:
            starts, period = options.rate.split("/")
            gap_us = self.wall_us - backfill.last_start_us
            require(gap_us * int(starts) >= duration(_PERIODS[period]), "starts keep to the rate")
        backfill.last_start_us = self.wall_us

    def _check_stage(self, backfill, rank, version):
        require(not rank or not backfill.unproven, "the rest waits for the proof of idempotency")
        stage, first_rank = backfill.stage_of(rank)
        passed = all(
            backfill.ended.get(earlier) == terms.RUN_STATE_SUCCEEDED for earlier in range(first_rank)
        )
        require(passed and stage <= backfill.stage, "a stage opens when all of the last has succeeded")
        require(not backfill.options.approve or backfill.approvals >= stage - 1, "a stage waits for approval")
        if stage > 1 and backfill.first_stage_versions and not backfill.repinned:
            kept = version in backfill.first_stage_versions
            require(kept, "later stages keep to the version that passed the first")

    def _on_attempt_ended(self, fact):
        run = self._release(fact.run_id)
        attempt, definition = run.attempts[-1], run.pipeline.definition
        is_own = fact.outcome == terms.OUTCOME_LOST or attempt.fence in self.finished
        require(is_own, "an attempt is credited only with its own job's result")
        attempt.outcome, attempt.digest = fact.outcome, fact.details.digest
        succeeded, version = fact.outcome == terms.OUTCOME_SUCCEEDED, attempt.started.code_version
        pipeline, partial = run.pipeline, run.created.partial
        written, order = pipeline.written, (self.event.time_us, self.event.position)
        for cell in run.cells:
            remains = written[cell].writers if cell in written and not succeeded else frozenset()
            written[cell] = Write(order, fact.run_id, succeeded, remains | {version}, partial)
            (pipeline.owed.add if partial else pipeline.owed.discard)(cell)
            if succeeded and not partial:
                pipeline.succeeded_at[cell] = self.event.position
            if (succeeded and not partial) or cell not in pipeline.succeeded_at:
                pipeline.read_at[cell] = attempt.fence
        if succeeded and run.backfill and run.backfill.stage == 1:
            run.backfill.first_stage_versions.add(version)
        if fact.run_state != terms.RUN_STATE_QUEUED:
            require(succeeded == (fact.run_state == terms.RUN_STATE_SUCCEEDED), "a run ends as it went")
            self._finish(run, fact.run_state)
        elif succeeded:
            require(run.backfill and run.backfill.unproven, "only a proof of idempotency runs twice")
        else:
            failures = [other.outcome for other in run.attempts if other.outcome != terms.OUTCOME_SUCCEEDED]
            free = min(sum(outcome in _INTERRUPTED for outcome in failures), 3) * definition.idempotent
            require(len(failures) - free <= definition.retries, "a run has no more attempts than its retries")
            if fact.outcome not in _INTERRUPTED:
                run.retry_at_us = self.event.time_us + duration(definition.retry_delay)

    def _on_attempt_returned(self, fact):
        self._release(fact.run_id).attempts.pop().returned = True

    def _on_run_cancelled(self, fact):
        require(fact.run_id in self.runs, "an ended run never changes")
        require(not self.runs[fact.run_id].is_running, "a running run keeps its partition")
        self._finish(self.runs[fact.run_id], terms.RUN_STATE_CANCELLED)

    def _on_late_result_reported(self, fact):
        [attempt] = (
            attempt
            for attempt in self.attempts.values()
            if (attempt.started.run_id, attempt.started.attempt) == (fact.run_id, fact.attempt)
            if not attempt.returned
        )
        require(
            attempt.outcome == terms.OUTCOME_LOST and not attempt.late_outcome, "a result is recorded once"
        )
        require(attempt.fence in self.finished, "an attempt is credited only with its own job's result")
        attempt.late_outcome = fact.outcome

    def _on_logs_purged(self, fact):
        self.purged_at[fact.pipeline] = self.event.position

    def _on_external_run_reported(self, fact):
        run, pipeline = fact.run, self.pipelines[fact.run.pipeline]
        written, pipeline.has_reports = pipeline.written, True
        before = self.reports.setdefault(run.external_id, fact)
        require(before.run_id == fact.run_id, "repeated reports make one run")
        require(before.run.state in (run.state, terms.RUN_STATE_RUNNING), "an ended run never changes")
        self.reports[run.external_id], self.last_run_id = fact, max(self.last_run_id, fact.run_id)
        if run.state == terms.RUN_STATE_RUNNING:
            return
        order = (fact.started_at_us, fact.first_position or self.event.position)
        covered = [hour for edges in pairwise(fact.boundaries_us) for hour in hours(*edges)]
        require(not covered or run.key in pipeline.all_keys, "a report writes one of its pipeline's keys")
        for cell in cells([run.key], covered):
            if cell not in written or written[cell].order < order:
                written[cell] = Write(order, fact.run_id, run.state == terms.RUN_STATE_SUCCEEDED, frozenset())
            (pipeline.owed.add if written[cell].partial else pipeline.owed.discard)(cell)

    def _on_backfill_paused(self, fact):
        backfill = self.backfills[fact.backfill_id]
        require(fact.reason, "a pause says why")
        backfill.paused = backfill.was_paused = True

    def _on_backfill_resumed(self, fact):
        backfill = self.backfills[fact.backfill_id]
        backfill.paused, backfill.tripped, backfill.streak = False, False, 0
        backfill.forced |= fact.forced
        backfill.consents = fact.side_effects_allowed
        for rank, run in backfill.runs.items():
            if run.created.run_id in fact.repaired:
                require(backfill.ended[rank] == terms.RUN_STATE_FAILED, "only failures are repaired")
                good = all(backfill.pipeline.written[cell].succeeded for cell in run.cells)
                require(good or backfill.pipeline.reshaped, "a failure is repaired only by a success")
                backfill.ended[rank] = terms.RUN_STATE_SUCCEEDED
        proof, disproved = backfill.ended.get(0), backfill.options.code_version in backfill.pipeline.disproved
        concluded = proof == terms.RUN_STATE_SUCCEEDED or (proof == terms.RUN_STATE_FAILED and disproved)
        backfill.unproven &= not (fact.forced and concluded)

    def _on_backfill_updated(self, fact):
        backfill = self.backfills[fact.backfill_id]
        backfill.options.MergeFrom(fact.options)
        if fact.options.HasField("code_version"):
            backfill.repinned |= self.event.actor != "ledger"
            self._note_choice_of_code(backfill, fact)

    def _note_choice_of_code(self, backfill, fact):
        by_a_person = fact.options.code_version and self.event.actor != "ledger"
        require(by_a_person or not fact.overrides_revocations, "only a person's pin overrides a revocation")
        backfill.chose_code_at = self.event.position if fact.overrides_revocations else 0

    def _on_backfill_cancelled(self, fact):
        backfill = self.backfills[fact.backfill_id]
        backfill.cancelled, holders = True, backfill.pipeline.holders
        for cell in [cell for cell, holder in holders.items() if holder is backfill]:
            del holders[cell]
            backfill.pipeline.touched[cell] = self.event.position
        uncreated = range(len(backfill.runs), backfill.plan.total)
        backfill.ended.update(dict.fromkeys(uncreated, terms.RUN_STATE_CANCELLED))

    def _on_backfill_ended(self, fact):
        backfill = self.backfills[fact.backfill_id]
        require(len(backfill.ended) == backfill.plan.total, "a backfill never ends early")
        ran = sorted(cell for run in backfill.runs.values() for cell in run.cells)
        require(backfill.cancelled or ran == sorted(backfill.cells), "every planned partition runs once")
        all_good = set(backfill.ended.values()) == {terms.RUN_STATE_SUCCEEDED}
        deserved = all_good and not backfill.cancelled and not backfill.unproven
        require(deserved == (fact.state == terms.BACKFILL_STATE_SUCCEEDED), "a backfill ends as it went")
        backfill.final_state = fact.state

    def _on_stage_passed(self, fact):
        self.backfills[fact.backfill_id].passed_at_us = self.event.time_us

    def _on_stage_approved(self, fact):
        self.backfills[fact.backfill_id].approvals += 1

    def _on_stage_opened(self, fact):
        backfill = self.backfills[fact.backfill_id]
        rested = self.event.time_us - backfill.passed_at_us >= duration(backfill.options.pause_between)
        require(rested or not self.stamps_are_true, "stages have their rest between them")
        backfill.stage = fact.stage

    def _on_idempotency_checked(self, fact):
        backfill, version = self.backfills[fact.backfill_id], fact.code_version
        *earlier, second = backfill.runs[0].attempts
        trials = [other for other in earlier if other.outcome == terms.OUTCOME_SUCCEEDED]
        digests = [other.digest for other in (*trials, second) if other.started.code_version == version]
        require(len(digests) == 2 and all(digests), "a proof is two successes on one version")
        backfill.unproven = second.was_caught = digests[0] != digests[1]
        require(second.was_caught == (second.outcome == terms.OUTCOME_FAILED), "a duplicate is a failure")
        (backfill.pipeline.disproved.add if backfill.unproven else backfill.pipeline.disproved.discard)(
            version
        )

    def _release(self, run_id):
        require(run_id in self.runs and self.runs[run_id].is_running, "a result is recorded once")
        run = self.runs[run_id]
        run.is_running, run.attempts[-1].closed_at = False, self.event.position
        run.pipeline.running -= 1
        del self.pools.held[run_id]
        if run.backfill:
            run.backfill.running -= 1
        return run

    def _finish(self, run, state):
        del self.runs[run.created.run_id]
        for cell in run.cells:
            del run.pipeline.holders[cell]
            run.pipeline.touched[cell] = self.event.position
        if not (backfill := run.backfill):
            return
        backfill.ended[run.created.rank], options = state, backfill.options
        if state == terms.RUN_STATE_SUCCEEDED:
            backfill.streak = 0
        elif state == terms.RUN_STATE_FAILED:
            backfill.streak += 1
            backfill.tripped |= (
                bool(options.stages or options.chunk) or backfill.streak >= options.max_failures > 0
            )
