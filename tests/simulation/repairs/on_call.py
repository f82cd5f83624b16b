"""The person who revokes and repairs, and who does only what the ledger's answers say."""

import re
from datetime import UTC, datetime

from run_ledger import errors
from run_ledger_server.domain.time.durations import read_duration
from run_ledger_server.domain.time.instants import to_us

_MOST_TURNS = 25


class OnCall:
    def __init__(self, random, repository, fleet, promises):
        self.random, self.repository, self.fleet, self.promises = random, repository, fleet, promises
        self.client, self.named = fleet.ledger.client, promises.affected
        self.repair, self._request = None, {}

    async def stop_the_damage(self):
        """Revoke the bug before there is a fix."""
        introduced = [commit.id for commit in self.repository.introduced]
        introduced = [item for item in introduced if item not in self._request.get("introduced", ())]
        await self._sync(self.repository.introduced)
        for name in self.named if introduced else ():
            print("revoke", name, introduced)
            await self.client.revoke_code_version(introduced=introduced, pipeline=name, reason="a bug")
            self.promises.revoked.append(_has_bug_from(introduced, [name]))
            await self.fleet.settle()

    async def repair_range(self, roll_back_to=None):
        introduced, fixed = (
            [item.id for item in each] for each in (self.repository.introduced, self.repository.fixed)
        )
        await self._sync(self.repository.introduced + self.repository.fixed)
        request = {"introduced": introduced, "fixed": fixed, "code_version": roll_back_to and roll_back_to.id}
        await self._ask(request, _has_bug_from(introduced, self.named))

    async def repair_versions(self):
        """Name one version for each fingerprint that has run the bug. The ledger must find the others."""

        def job(name, commit):
            return name, commit.fingerprint(self.fleet.files[name])

        ran = {
            job(write.pipeline, commit): commit.id
            for write in self.fleet.warehouse.standing
            for commit in write.commits
            if commit.bugs and write.pipeline in self.named
        }
        await self._ask({"produced_by": sorted(set(ran.values()))}, lambda *origin: job(*origin) in ran)

    async def look(self):
        if self.repair and not self.repair.ended_at:
            self._take(await self.client.get_repair(self.repair.id))

    async def see_it_through(self):
        """Nothing fails from now on, and a good worker is there."""
        for _ in range(_MOST_TURNS if self.repair else 0):
            await self._await_end()
            if self.repair.state == "succeeded":
                return
            await self._follow_notes()
            await self._create(self.named, **self._request)
        assert not self.repair, f"repeating a repair carries on: {self.repair}"

    async def _ask(self, request, covers):
        pacing = {
            "max_failures": self.random.choice([1, 10]),
            "batch_size": self.random.choice([None, None, 3]),
        }
        self._request = {**request, **pacing, "force": True}
        self.promises.revoked.append(covers)
        named_fixes, self.promises.named_fixes = self.promises.named_fixes, list(self.repository.fixed)
        try:
            await self._create(self.named, **self._request)
        except errors.UnknownCodeVersion:
            standing = self.fleet.warehouse.standing
            bad = [write for write in standing if any(covers(*origin) for origin in write.origins())]
            assert not bad, f"a repair finds the versions that ran the bug: {bad}"
            self.promises.revoked.pop()
            self.promises.named_fixes, self.repair = named_fixes, None

    async def _create(self, pipelines, **request):
        print("repair", pipelines, request)
        self.fleet.setbacks = sum(bool(item.later_commits) for item in self.fleet.attempts.values())
        repair = await self.client.create_repair(pipelines, reason="a bug", **request)
        await self.fleet.settle()
        self._take(repair)

    def _take(self, repair):
        self.repair = repair
        if repair.state == "succeeded" and repair.spec.pipelines == self.named:
            self.promises.check_success()

    async def _await_end(self):
        for _ in range(_MOST_TURNS):
            await self.look()
            while self.fleet.attempts:
                await self.fleet.finish(self.random.choice(sorted(self.fleet.attempts)))
                await self.look()
            await self.promises.check_listings()
            if self.repair.ended_at:
                return
            await self._follow_step(self.repair.next_step)
            await self.fleet.settle()
        raise AssertionError(f"a repair ends once good code is there: {self.repair.next_step}")

    async def _follow_step(self, step):
        print(f"{self.repair.state}: {step}")
        assert self.repair.state == "paused", f"a repair that cannot move says so: {step}"
        failed = re.search(r"(\w+) (\d{4}-\d\d-\d\d[^,]*?)(?: for '(\w+)')?, which has failed", step)
        resume = re.search(r"`run-ledger backfill resume (\d+)( --retry-failed)?", step)
        tainted = re.search(r"`run-ledger repair (\w+)", step)
        paused = re.search(r"`run-ledger pipelines resume (\w+)", step)
        assert failed or resume or tainted or paused, f"whatever waits names a way out: {step}"
        if failed:
            date = datetime.fromisoformat(failed[2]).replace(tzinfo=UTC)
            await self._rerun_if_failed(failed[1], failed[3], date)
        if resume:
            await self.client.resume_backfill(int(resume[1]), retry_failed=bool(resume[2]), force=True)
        if paused:
            await self.client.resume_pipeline(paused[1])
        if tainted:
            await self.client.create_repair(tainted[1], force=True)

    async def _rerun_if_failed(self, name, key, date):
        async for item in self.client.list_partitions(name, keys=key, from_date=date, to_date=date):
            if item.status == "failed":
                params = self.promises.params_to_rerun(name, key or "", to_us(date))
                await self.client.trigger_run(name, keys=key, logical_date=date, params=params, force=True)
                await self.fleet.settle()

    async def _follow_notes(self):
        notes = " ".join(note for part in self.repair.pipelines for note in part.notes)
        print("failed:", notes)
        if "`run-ledger code sync`" in notes:
            await self._sync(self.repository.commits)
        elif "once it is due" in notes:
            self.fleet.ledger.clock.wall_us += read_duration("1d")
            await self.fleet.settle()
        elif left_out := re.search(r"`run-ledger repair (\w+) --force`", notes):
            await self._create([left_out[1]], force=True)
            await self._await_end()
        else:
            assert self.fleet.setbacks, f"a repair fails only for a cause: {notes}"
            assert notes, "a repair that has failed says why"

    async def _sync(self, tips):
        await self.fleet.sync(commit for tip in tips for commit in tip.history())
        await self.fleet.settle()


def _has_bug_from(introduced, pipelines):
    return lambda name, commit: name in pipelines and not commit.bugs.isdisjoint(introduced)
