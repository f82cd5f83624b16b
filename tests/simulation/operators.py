"""People who ask for anything at any time, and ask again until they have an answer."""

from run_ledger.errors import LedgerError, LedgerUnavailable, Overloaded
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2 as terms
from tests.simulation.books import HOUR, date, require

NOW = 498_204
"""The hour in which every simulation starts: noon, UTC, on 1 November 2026."""
VERSIONS = ("v1", "v2", "v3")
WINDOWS = ("12:10-14:00", "22:00-13:00", "11:00-12:05")
RATES = ("1/second", "20/minute", "30/hour")


def some(random, chance, **choices):
    """Each field with this chance, and then one of its choices."""
    return {name: random.choice(values) for name, values in choices.items() if random.random() < chance}


def draw_pipelines(random):
    definitions = []
    for name in ("raw", "mart", "report")[: random.randint(1, 3)]:
        fields = {"schedule": random.choice(("1h", "1h", "2h")), "idempotent": random.random() < 0.75}
        fields |= some(
            random,
            0.3,
            max_active_runs=(1, 2, 3),
            retries=(1, 2),
            retry_delay=("5s", "10m"),
            depends_on_past=(True,),
            delay=("20m",),
            side_effects=(["mail"],),
            catchup=(terms.CATCHUP_LATEST, terms.CATCHUP_ALL),
            lookback=("2h",) if fields["idempotent"] else ("",),
        )
        if name == "raw":
            fields["deadline"] = "30m"
        if definitions and random.random() < 0.7:
            fields["upstream"] = [random.choice(definitions).name]
        elif name == "report":
            fields = {"schedule": random.choice(("@once", "@continuous"))}
        definitions.append(
            terms.PipelineDefinition(
                name=name,
                start_date=date(NOW - 4),
                end_date=date(NOW + 2 if fields["schedule"] != "@continuous" else NOW - 4),
                lease_timeout=random.choice(("6s", "20s")),
                batchable=True,
                has_digest=True,
                **fields,
            )
        )
    return definitions


def draw_pacing(random, chance):
    return some(
        random,
        chance,
        max_active_runs=(1, 2, 3),
        max_failures=(0, 1, 2),
        window=WINDOWS,
        rate=RATES,
        code_version=VERSIONS,
    )


class Operators:
    def __init__(self, world):
        self.world, self.random, self.referee = world, world.random, world.referee
        self.count, self.caution = 0, self.random.choice((0.05, 0.1, 0.3))
        kinds = [getattr(self, name) for name in dir(self) if name.startswith("ask_")]
        # Each seed leaves some kinds out, so that the rest meet each other more often.
        self.kinds = [kind for kind in kinds if self.random.random() < 0.45] + [self.create_backfill] * 3

    def act(self):
        if self.referee.pipelines:
            self.random.choice(self.kinds)()

    def send(self, request, check=None):
        """`check` says whether the log holds what an answer acknowledges."""
        self.count += 1
        if hasattr(request, "request_id"):
            request.request_id = f"request-{self.count}"
            self.referee.asked_at[request.request_id] = len(self.referee.events)
        if self.world.strikes("repeated messages", 0.2):
            self.world.spawn(self.insist(request, check), is_request=True)
        return self.world.spawn(self.insist(request, check), is_request=True)

    async def insist(self, request, check=None):
        """The response, or the refusal."""
        while True:
            try:
                response = await self.world.call(type(request).__name__.removesuffix("Request"), request)
            except (LedgerUnavailable, Overloaded):
                await self.world.steps(1)
                continue
            except LedgerError as refusal:
                applied = getattr(request, "request_id", "") in self.referee.requests
                # A purge that had to keep a running attempt's output has still deleted the rest.
                excused = "repeated messages" in self.world.faults or isinstance(
                    request, api.PurgeLogsRequest
                )
                require(not applied or excused, "a refusal changes nothing")
                return refusal
            require(not check or check(request, response), "an acknowledged request is in the log")
            if not self.world.strikes("lost answers", 0.2):
                return response
            await self.world.steps(self.random.randint(1, 4))

    def create_backfill(self):
        random = self.random
        options = draw_pacing(random, self.caution) | some(
            random, 0.2, batch_size=("2", "3", "1d"), run_backwards=(True,), verify_idempotent=(True,)
        )
        if random.random() < 2 * self.caution:
            options |= random.choice(({"stages": "1,2"}, {"stages": "2"}, {"chunk": 2}))
            options |= some(random, 0.3, pause_between=("4s", "20m"), approve=(True,))
        fields = some(random, 0.7, reprocess_behavior=(2, 3, 3), downstream=(True, False))
        fields |= some(random, 0.1, force=(True,), stale=(True,), produced_by=(["v1"], ["v2"]))
        self.send_backfill(
            api.BackfillSpec(**self._range(), options=options, allow_side_effects=True, **fields)
        )

    def send_backfill(self, spec):
        def check(request, response):
            if not (view := response.backfill).id:
                return True
            counts = sum(count for _, count in view.counts.ListFields())
            require(counts == view.total, "a backfill's counts add up to its total")
            event = self._is_logged(request, response)
            return event and event.backfill_created.backfill_id == view.id

        return self.send(api.CreateBackfillRequest(spec=spec), check)

    def ask_to_pause(self):
        self._steer(api.PauseBackfillRequest, lambda request, _: self._of(request).was_paused)

    def ask_to_resume(self):
        chances = self.random.random() < 0.7, self.random.random() < 0.3
        consents = self.random.random() < 0.7
        self._steer(
            api.ResumeBackfillRequest, retry_failed=chances[0], force=chances[1], allow_side_effects=consents
        )

    ask_to_resume_again = ask_to_resume

    def ask_to_cancel(self):
        def check(request, _):
            return self._of(request).cancelled or self._of(request).final_state

        self._steer(api.CancelBackfillRequest, check, stop_running=self.random.random() < 0.5)

    def ask_to_update(self):
        self._steer(api.UpdateBackfillRequest, self._is_logged, options=draw_pacing(self.random, 0.3))

    def ask_to_approve(self):
        self._steer(api.ApproveBackfillRequest, self._is_logged)

    def ask_to_trigger(self):
        request = api.TriggerRunRequest(pipeline=self._pipeline(), force=self.random.random() < 0.3)
        request.logical_date = self.random.choice(("", date(self._hour()), date(self._hour())))
        request.no_partition = not request.logical_date and self.random.random() < 0.2
        request.allow_side_effects = True
        self.send(request, self._is_logged)

    def ask_to_cancel_a_run(self):
        if runs := list(self.referee.runs):
            self.send(api.CancelRunRequest(run_id=self.random.choice(runs)))

    def ask_to_invalidate(self):
        self.send(api.InvalidatePartitionsRequest(**self._range()), self._is_logged)

    def ask_to_purge_logs(self):
        self.send(api.PurgeLogsRequest(pipeline=self._pipeline()), self._is_logged)

    def ask_to_revoke_or_restore(self):
        if revoked := sorted(self.referee.revoked):
            version, pipeline = self.random.choice(revoked)
            self.send(api.RestoreCodeVersionRequest(version=version, pipeline=pipeline))
            return
        version, pipeline = self.random.choice(VERSIONS), self.random.choice(("", self._pipeline()))
        request = api.RevokeCodeVersionRequest(version=version, pipeline=pipeline, reason="a bug")
        self.send(request, lambda *_: (version, pipeline) in self.referee.ever_revoked)

    def ask_to_pause_or_resume_a_schedule(self):
        paused = self.referee.pipelines[name := self._pipeline()].paused
        self.send((api.ResumePipelineRequest if paused else api.PausePipelineRequest)(pipeline=name))

    def ask_to_redefine(self):
        definition = terms.PipelineDefinition()
        definition.CopyFrom(self.referee.pipelines[self._pipeline()].definition)
        definition.max_active_runs = self.random.randint(1, 4)
        if definition.schedule in ("1h", "2h"):
            changes = some(self.random, 0.2, schedule=("1h", "2h"), depends_on_past=(False,))
            for name, value in changes.items():
                setattr(definition, name, value)
        self.send(api.ApplyPipelinesRequest(definitions=[definition], force=True))

    def ask_to_import(self):
        name, hour, minute = self._pipeline(), self._hour(), self.random.randint(0, 2)
        # It started before the simulation, or while a run of the ledger's may have been going.
        started_us = (NOW - 1) * HOUR + minute if minute else self.world.clock.wall_us
        request = api.ReportRunsRequest()
        request.runs.add(
            source="elsewhere",
            external_id=(key := f"{name} {hour} {started_us}"),
            pipeline=name,
            interval_start=date(hour),
            started_at=date(started_us / HOUR),
            state=self.random.choice(
                (terms.RUN_STATE_RUNNING, terms.RUN_STATE_SUCCEEDED, terms.RUN_STATE_FAILED)
            ),
        )
        self.send(request, lambda *_: key in self.referee.reports)

    def _steer(self, kind, check=None, **fields):
        if backfills := self.referee.unfinished_backfills():
            self.send(kind(backfill_id=self.random.choice(backfills).plan.backfill_id, **fields), check)
        else:
            self.create_backfill()

    def _of(self, request):
        return self.referee.backfills[request.backfill_id]

    def _is_logged(self, request, _):
        """Its first event, if the log has one."""
        if event := self.referee.requests.get(request.request_id):
            self.world.require_replicated(event.position)
        return event

    def _pipeline(self):
        return self.random.choice(list(self.referee.pipelines))

    def _hour(self):
        return NOW - self.random.randint(0, 12)

    def _range(self):
        first = self._hour()
        last = first + self.random.randint(1, 9)
        return {"pipeline": self._pipeline(), "from_date": date(first), "to_date": date(last)}
