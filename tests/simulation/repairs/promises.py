"""What must hold between the ledger's answers and the warehouse."""

import json

from run_ledger_server.domain.time.instants import to_us
from tests.support.steps import listed


class Promises:
    def __init__(self, ledger, warehouse, affected):
        """`affected` names the pipelines whose jobs use the file with the bug."""
        self.ledger, self.warehouse, self.affected = ledger, warehouse, affected
        self.revoked = []
        """For each revocation, a function that says whether it covers a pipeline on a commit."""
        self.named_fixes = []

    def is_wrong(self, write):
        """Or it rests on a fix that nobody has told the ledger of."""
        origins = write.origins()
        return any(
            name in self.affected and commit.bugs_but_for(self.named_fixes) for name, commit in origins
        )

    def is_revoked(self, write):
        return any(covers(*origin) for origin in write.origins() for covers in self.revoked)

    def is_surely_revoked(self, write):
        """The ledger cannot place a commit that it was never sent."""
        sent = self.ledger.writer.state.commits.nodes
        origins = [(name, commit) for name, commit in write.origins() if commit.id in sent]
        return any(covers(*origin) for origin in origins for covers in self.revoked)

    def params_to_rerun(self, pipeline, key, start_us):
        """Those of its tainted data if it has any, since forcing others says that they rewrite all of it."""
        writes = self.warehouse.partition(pipeline, key, start_us)
        return json.loads(max(writes, key=self.is_surely_revoked).params or "{}")

    def check_start(self, job, writes):
        standing, first = self.warehouse.standing, writes[0]
        backfill = self.ledger.writer.state.runs[job.assignment.run_id].origin.backfill
        for write in writes if backfill and backfill.plan.repair_id else ():
            replaced = filter(write.shares_rows_with, standing)
            assert any(map(self.is_wrong, replaced)), f"a repair reruns only what is wrong: {write}"
        if not self.warehouse.definitions[first.pipeline]["idempotent"]:
            bad = [
                item
                for item in standing
                if self.warehouse.reads(first, item) and self.is_surely_revoked(item)
            ]
            assert not bad, f"a job that cannot be repaired waits for clean input: {first} read {bad}"

    async def check_listings(self):
        for name in self.warehouse.definitions if self.revoked else ():
            written = {write.partition for write in self.warehouse.standing if write.pipeline == name}
            keys = {key for _, key, _ in written if key}  # Retired ones are listed only by name.
            listing = await listed(self.ledger.client.list_partitions(name, keys=sorted(keys) or None))
            partitions = {(name, item.key or "", to_us(item.logical_date)): item for item in listing}
            for partition in written:
                item, writes = partitions[partition], self.warehouse.partition(*partition)
                if any(map(self.is_revoked, writes)):
                    assert item.tainted or item.unplaced, f"bad data is never listed as clean: {writes}"
                if not any(map(self.is_wrong, writes)):
                    assert not item.tainted, f"good data is never listed as tainted: {writes}"

    def check_success(self):
        left = list(filter(self.is_revoked, self.warehouse.standing))
        assert not left, f"a repair that succeeds leaves nothing bad: {left}"
