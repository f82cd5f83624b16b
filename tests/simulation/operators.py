"""People who ask for anything at any time, and ask again until they have an answer."""

from run_ledger.errors import LedgerError, LedgerUnavailable, Overloaded
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2 as terms
from tests.simulation.books import HOUR, date, require

NOW = 498_204
"""The hour in which every simulation starts: noon, UTC, on 1 November 2026."""
VERSIONS = ("v1", "v2", "v3")
KEYS = ("acme", "globex", "Initech, Inc./eu")
WINDOWS = ("12:10-14:00", "22:00-13:00", "11:00-12:05")
RATES = ("1/second", "20/minute", "30/hour")


def some(random, chance, **choices):
    """Each field with this chance, and then one of its choices."""
    return {name: random.choice(values) for name, values in choices.items() if random.random() < chance}


def draw_pipelines(random):
    definitions, keyed_share = [], random.choice((0, 0.5, 0.8))
    for name in ("raw", "mart", "report")[: random.randint(1, 3)]:
        upstream = random.choice(definitions) if definitions and random.random() < 0.7 else None
        fields = {"idempotent": random.random() < 0.75, "lease_timeout": random.choice(("6s", "20s"))}
        fields |= some(
            random,
            0.3,
            max_active_runs=(1, 2, 3),
            retries=(1, 2),
            retry_delay=("5s", "10m"),
            side_effects=(["mail"],),
            catchup=(terms.CATCHUP_LATEST, terms.CATCHUP_ALL),
        )
        if is_keyed := random.random() < keyed_share:
            fields |= draw_keys(random)
        if not is_keyed or (upstream and upstream.schedule) or random.random() < 0.8:
            fields |= _draw_dates(random, fields["idempotent"])
            fields["deadline"] = "30m" * (name == "raw")
        if upstream:
            fields |= {"upstream": [upstream.name], "windows": draw_windows(random, upstream)}
        elif name == "report":
            schedule, last = random.choice((("@once", NOW + 2), ("@continuous", NOW - 4)))
            fields = {"schedule": schedule, "start_date": date(NOW - 4), "end_date": date(last)}
            fields["lease_timeout"] = "6s"
        definitions.append(terms.PipelineDefinition(name=name, has_digest=True, **fields))
    return definitions


def draw_tenant_pipelines(random):
    """A chain that catches up, in which only the middle has no keys at first."""
    definitions = []
    for name, keys in (("raw", {"dynamic_keys": True}), ("mart", {}), ("report", draw_keys(random))):
        fields = _draw_dates(random, idempotent=True) | keys
        fields["catchup"] = random.choice((terms.CATCHUP_ALL, terms.CATCHUP_ALL, terms.CATCHUP_NONE))
        if definitions:
            upstream = random.choice(definitions)
            fields |= {"upstream": [upstream.name], "windows": draw_windows(random, upstream)}
        definitions.append(terms.PipelineDefinition(name=name, idempotent=True, lease_timeout="6s", **fields))
    return definitions


def _draw_dates(random, idempotent):
    dates = {"start_date": date(NOW - 4), "end_date": date(NOW + 2), "batchable": True}
    dates |= some(random, 0.3, depends_on_past=(True,), delay=("20m",), lookback=("2h" * idempotent,))
    return dates | {"schedule": random.choice(("1h", "1h", "2h"))}


def draw_keys(random):
    return random.choice(({"keys": some_keys(random)}, {"dynamic_keys": True}))


def some_keys(random):
    return random.choice((KEYS[:2], random.sample(KEYS, random.randint(1, 2))))


def draw_windows(random, upstream):
    count = random.choice((0, 0, 1, 1, 2)) if upstream.schedule else 0
    return [
        terms.UpstreamWindow(
            pipeline=upstream.name, **some(random, 0.6, before=("1h", "3h"), offset=(-1, -2))
        )
        for _ in range(count)
    ]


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
        self.kinds += [self.change_keys] * (world.seed % 3)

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
            created = event and event.backfill_created
            return created and (created.backfill_id, created.named_keys) == (view.id, sorted(spec.keys))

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
        if not self.referee.pipelines[request.pipeline].has_dates:
            request.logical_date = ""
        request.keys.extend(self._keys(request.pipeline))
        request.no_partition = not request.logical_date and self.random.random() < 0.2
        request.allow_side_effects = True

        def check(request, response):
            if not (event := self._is_logged(request, response)):
                return False
            created = self.referee.events[event.position - 1 :][: response.runs]
            return not request.keys or [item.run_created.key for item in created] == sorted(request.keys)

        self.send(request, check)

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
        if definition.upstream and self.random.random() < 0.3:
            del definition.windows[:]
            upstream = self.referee.pipelines[definition.upstream[0]].definition
            definition.windows.extend(draw_windows(self.random, upstream))
        self.send(api.ApplyPipelinesRequest(definitions=[definition], force=True))

    def change_keys(self):
        """Add or retire dynamic ones, list others, or give a pipeline its first."""
        random, pipeline = self.random, self.referee.pipelines[name := self._pipeline()]
        if pipeline.definition.dynamic_keys and random.random() < 0.9:
            if pipeline.live_keys and random.random() < 0.4:
                self.send(api.RetireKeysRequest(pipeline=name, keys=[random.choice(pipeline.live_keys)]))
            else:
                self.add_keys(name)
        elif pipeline.is_keyed or pipeline.written:
            definition = terms.PipelineDefinition()
            definition.CopyFrom(pipeline.definition)
            definition.ClearField("keys")
            definition.ClearField("dynamic_keys")
            definition.MergeFrom(terms.PipelineDefinition(**draw_keys(random)))
            self.send(api.ApplyPipelinesRequest(definitions=[definition], force=random.random() < 0.8))

    def add_keys(self, name):
        request = api.AddKeysRequest(pipeline=name, keys=some_keys(self.random))
        if self.referee.pipelines[name].has_dates and self.random.random() < 0.3:
            request.start_date = date(NOW - self.random.randint(0, 6))
        return self.send(request, lambda _, answer: not answer.added or self._is_logged(request, answer))

    def ask_to_import(self):
        name, hour, minute = self._pipeline(), self._hour(), self.random.randint(0, 2)
        # It started before the simulation, or while a run of the ledger's may have been going.
        started_us = (NOW - 1) * HOUR + minute if minute else self.world.clock.wall_us
        request, key = api.ReportRunsRequest(), next(iter(self._keys(name, chance=0.85)), "")
        request.runs.add(
            source="elsewhere",
            external_id=(identity := f"{name} {hour} {started_us} {self.random.choice((key, ''))}"),
            key=key,
            pipeline=name,
            interval_start=date(hour),
            started_at=date(started_us / HOUR),
            state=self.random.choice(
                (terms.RUN_STATE_RUNNING, terms.RUN_STATE_SUCCEEDED, terms.RUN_STATE_FAILED)
            ),
        )
        self.send(request, lambda *_: identity in self.referee.reports)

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
        pipeline = self.referee.pipelines[name := self._pipeline()]
        dates = {"from_date": date(first), "to_date": date(last)} if pipeline.has_dates else {}
        return {"pipeline": name, "keys": self._keys(name), **dates}

    def _keys(self, name, chance=0.5):
        """Now and then one is retired, or was never added."""
        pipeline = self.referee.pipelines[name]
        if not pipeline.keys or self.random.random() > chance:
            return []
        keys = KEYS if self.random.random() < 0.1 else pipeline.all_keys
        return self.random.sample(keys, self.random.randint(1, min(len(keys), 2)))
