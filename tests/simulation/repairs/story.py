"""One seed's story: a team ships a bug, goes on working, and repairs it."""

from contextlib import suppress
from datetime import UTC
from random import Random

from run_ledger import errors
from run_ledger.v1.terms_pb2 import CATCHUP_ALL
from run_ledger_server.domain.time.durations import read_duration
from run_ledger_server.domain.time.instants import local, to_us
from tests.simulation.repairs.fleet import Fleet
from tests.simulation.repairs.on_call import OnCall
from tests.simulation.repairs.promises import Promises
from tests.simulation.repairs.repository import LIBRARY, Repository
from tests.simulation.repairs.warehouse import Warehouse
from tests.simulation.snapshots import differences, snapshot
from tests.support.ledger import november
from tests.support.steps import listed

BEGINS = "2026-11-03T01:00Z"
_OVERRIDES = [{}, {"tenant": "y"}, {"tenant": "z"}]
_KEYS = ["acme", "globex"]
_WINDOWS = [{"before": "1d"}, {"before": "2d"}, {"offset": -1}, {"before": "1d", "offset": -1}]
_REFUSALS = (errors.InvalidState, errors.AlreadyRunningBackfill, errors.NotIdempotent, errors.InvalidOptions)


def draw_definitions(random):
    definitions, keyed_share = {}, random.choice([0, 0.4, 0.7])
    for name in ["orders", "sales", "report", "forecast", "stock"][: random.randint(2, 5)]:
        upstreams = random.sample(list(definitions), min(len(definitions), random.choice([0, 1, 1, 1, 1, 2])))
        definitions[name] = {
            "schedule": random.choice(["1d", "1d", "1d", "12h", "2d"]),
            "upstream": upstreams,
            "windows": [
                {"pipeline": other, **random.choice(_WINDOWS)}
                for other in upstreams
                if random.random() < 0.35
            ],
            "depends_on_past": random.random() < 0.3,
            "idempotent": not definitions or random.random() < 0.75,
            "retries": random.choice([0, 0, 1, 2]),
            "batchable": True,
        }
        if random.random() < keyed_share:
            definitions[name]["keys"] = _KEYS
    return definitions


class Story:
    def __init__(self, ledger, seed):
        self.ledger, self.client, self.random = ledger, ledger.client, (random := Random(seed))
        self.definitions = draw_definitions(random)
        affected = sorted({"orders", random.choice(["orders", *self.definitions])})
        files = {name: {f"{name}.py", *[LIBRARY] * (name in affected)} for name in self.definitions}
        warehouse = Warehouse(self.definitions)
        self.repository = Repository(random, ledger.clock, [f"{name}.py" for name in self.definitions])
        self.promises = Promises(ledger, warehouse, affected)
        self.fleet = Fleet(ledger, warehouse, files, self.promises.check_start)
        self.on_call = OnCall(random, self.repository, self.fleet, self.promises)
        self.failure_rate, self.shallow_rate = random.choice([0, 0.1, 0.3]), random.choice([0, 0, 0, 0.5])
        self.repairs_by_version = random.random() < 0.2

    async def run(self):
        print(self.definitions, "with the bug in", self.promises.affected)
        for name, definition in self.definitions.items():
            await self._apply(name, definition)
        await self.fleet.add(self.repository.branches["main"], 3)
        await self._work(6)
        for _ in range(self.random.choice([1, 1, 2])):
            await self._ship_bug()
            good = await self._fix_and_ask_for_repair()
            await self._work(self.random.choice([0, 8, 20]))
            await self.fleet.add(good, 4)
            await self.on_call.see_it_through()
        await self._restart()

    async def _apply(self, name, definition):
        await self.ledger.apply(name, start_date="2026-11-01", catchup=CATCHUP_ALL, force=True, **definition)

    async def _ship_bug(self):
        """If it had been fixed on that branch, this reverts the fix."""
        repository, random = self.repository, self.random
        commit = repository.bring_bug(random.choice(["main", "main", "release"]))
        for worker in self.fleet.workers if random.random() < 0.6 else ():
            await self.fleet.deploy(worker, commit)
        await self.fleet.add(commit, 3)
        await self._next_day()
        await self._check()
        await self._work(14)
        for change in random.choices([repository.bring_bug, repository.fix_bug], k=random.randint(0, 2)):
            change(random.choice(["main", "release"]))
            await self._work(5)

    async def _fix_and_ask_for_repair(self):
        """Gives a commit that may run the repair."""
        repository, random = self.repository, self.random
        if not self.repairs_by_version and random.random() < 0.4:
            await self.on_call.stop_the_damage()
            await self.fleet.add(repository.commits[0], 2)
            await self._work(10)
        for branch in random.sample(["main", "release"], 2):
            if not repository.fixed or random.random() < 0.7:
                repository.fix_bug(branch)
        good = random.choice([commit for commit in repository.fixed if not commit.bugs])
        if self.repairs_by_version:
            await self.on_call.repair_versions()
        elif random.random() < 0.2:
            await self.on_call.repair_range(roll_back_to=(good := repository.commits[0]))
        else:
            await self.on_call.repair_range()
        await self._check()
        return good

    async def _check(self):
        await self.fleet.settle()
        await self.on_call.look()
        await self.promises.check_listings()

    async def _work(self, steps):
        actions = {
            self._finish_some: 10,
            self._next_day: 2,
            self._commit: 3,
            self._deploy: 3,
            self._trigger: 2,
            self._backfill: 2,
            self._force_rerun: 2,
            self._change_keys: 1,
            self._pause: 0.7,
            self._mend_by_hand: 0.5,
            self._crash: 0.3,
            self._restart: 0.4,
        }
        for action in self.random.choices(list(actions), list(actions.values()), k=steps):
            await action()
            await self._check()

    async def _finish_some(self):
        for _ in range(self.random.randint(1, 4)):
            if self.fleet.attempts:
                fence = self.random.choice(sorted(self.fleet.attempts))
                is_told_to_stop = fence in self.fleet.attempts[fence].worker.told_to_stop
                fails = self.random.random() < (0.7 if is_told_to_stop else self.failure_rate)
                await self.fleet.finish(fence, fails=fails)
                await self.on_call.look()

    async def _next_day(self):
        self.ledger.clock.wall_us += read_duration("1d")

    async def _commit(self):
        self.repository.harmless_change()

    async def _deploy(self):
        """To the tip of a branch, or back to any earlier commit."""
        random, workers = self.random, self.fleet.workers
        commit = random.choice([*self.repository.branches.values(), random.choice(self.repository.commits)])
        shallow = random.random() < self.shallow_rate
        print("deploy", commit, "from a shallow clone" * shallow)
        if len(workers) < 2:
            await self.fleet.add(commit, random.randint(1, 3), shallow=shallow)
        else:
            await self.fleet.deploy(random.choice(workers), commit, shallow=shallow)

    async def _trigger(self):
        name, day = self.random.choice(list(self.definitions)), self.random.choice([1, 3])
        with suppress(*_REFUSALS):
            await self.client.trigger_run(
                name,
                keys=self._some_key(name),
                logical_date=f"2026-11-{day:02}T00:00Z",
                params=self.random.choice(_OVERRIDES),
            )

    async def _force_rerun(self):
        """Of a job that is not idempotent, which must then wait while its input is tainted."""
        standing = self.fleet.warehouse.standing
        if writes := [item for item in standing if not self.definitions[item.pipeline]["idempotent"]]:
            write = self.random.choice(writes)
            params = self.promises.params_to_rerun(*write.partition)
            with suppress(*_REFUSALS):
                date = local(write.start_us, UTC)
                await self.client.trigger_run(
                    write.pipeline, keys=write.key or None, logical_date=date, params=params, force=True
                )

    async def _backfill(self):
        name, first = self.random.choice(list(self.definitions)), self.random.choice([1, 3])
        with suppress(*_REFUSALS):
            await self.client.create_backfill(
                name,
                **november(first, first + self.random.randint(0, 3)),
                keys=self._some_key(name),
                reprocess_behavior="completed",
                params=self.random.choice(_OVERRIDES),
                batch_size=self.random.choice([None, None, 2]),
                downstream=self.random.random() < 0.2,
            )

    def _some_key(self, name):
        return self.random.choice([None, *self.definitions[name].get("keys", ())])

    async def _change_keys(self):
        """Give a pipeline its first keys, or retire one where nothing depends on it, or bring it back."""
        name = self.random.choice(list(self.definitions))
        definition, keys = self.definitions[name], _KEYS
        if definition.get("keys") == _KEYS:
            if any(name in other["upstream"] for other in self.definitions.values()):
                return
            keys = _KEYS[:1]
        with suppress(*_REFUSALS):
            await self._apply(name, definition | {"keys": keys})
            print("keys", name, keys)
            definition["keys"] = keys
            self.fleet.warehouse.hand_down(name, keys)
            await self.fleet.offer_again()

    async def _pause(self):
        """And forget to resume."""
        if backfills := await listed(self.client.list_backfills(states="running")):
            print("pause", number := self.random.choice(backfills).id)
            await self.client.pause_backfill(number)
        elif self.random.random() < 0.3:
            print("pause", name := self.random.choice(list(self.definitions)))
            await self.client.pause_pipeline(name)

    async def _mend_by_hand(self):
        name = self.random.choice(list(self.definitions))
        partitions = await listed(self.client.list_partitions(name))
        if ended := [item for item in partitions if item.status in ("succeeded", "failed")]:
            item = self.random.choice(ended)
            print("mend", name, key := item.key, date := item.logical_date)
            with suppress(*_REFUSALS):
                await self.client.mark_partitions(
                    name, keys=key, from_date=date, to_date=date, status="succeeded", reason="by hand"
                )
                self.fleet.warehouse.mend_by_hand(name, key or "", to_us(date))

    async def _crash(self):
        if self.fleet.workers:
            await self.fleet.crash(self.random.choice(self.fleet.workers))

    async def _restart(self):
        print("restart")
        before = snapshot(self.ledger.writer.state)
        await self.ledger.restart()
        changed = differences(before, snapshot(self.ledger.writer.state))
        assert not changed, f"a restart changes nothing: {changed}"
        await self.fleet.reconnect()
