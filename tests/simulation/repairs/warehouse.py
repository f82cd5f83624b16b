"""What the jobs have written, and from what. It is kept from the workers' side, and never asks the ledger."""

from dataclasses import dataclass, field, replace
from datetime import UTC

from run_ledger_server.domain.time.durations import read_duration
from run_ledger_server.domain.time.instants import local
from tests.support.ledger import utc


@dataclass(eq=False)
class Write:
    """One attempt's output for one partition. It is there from the start, and half of it outlasts a failure."""

    pipeline: str
    key: str
    start_us: int
    end_us: int
    params: str
    commits: list
    inputs: list = field(default_factory=list)

    def __repr__(self):
        return f"{self.pipeline} {self.key} {utc(local(self.start_us, UTC))} {self.params} by {self.commits}"

    @property
    def partition(self):
        return self.pipeline, self.key, self.start_us

    def overlaps(self, start_us, end_us):
        return self.start_us < end_us and start_us < self.end_us

    def shares_rows_with(self, other):
        return (self.partition, self.params) == (other.partition, other.params)

    def origins(self):
        """Each pipeline and commit that had a part in it, however indirectly."""
        for write in (found := [self]):  # It grows while it is walked.
            found += [item for item in write.inputs if item not in found]
        return {(write.pipeline, commit) for write in found for commit in write.commits}


class Warehouse:
    def __init__(self, definitions):
        self.definitions = definitions
        self.standing, self._open = [], []

    def begin(self, write):
        """A job may read its inputs at any time while it runs."""
        write.inputs += [other for other in self.standing if self.reads(write, other)]
        for reader in self._open:
            if self.reads(reader, write):
                reader.inputs.append(write)
        self.standing.append(write)
        self._open.append(write)

    def end(self, writes, *, succeeded):
        """The writes of one attempt. A batch that succeeds has read its own new rows, and not the old ones."""
        self._open = [item for item in self._open if item not in writes]
        if succeeded:
            old = [
                item
                for item in self.standing
                if item not in writes and any(map(item.shares_rows_with, writes))
            ]
            self.standing = [item for item in self.standing if item not in old]
            for write in writes:
                write.inputs = [item for item in write.inputs if item not in old]

    def hand_down(self, pipeline, keys):
        """What it wrote without keys holds the rows of each of its first ones."""
        old = [item for item in self.standing if item.pipeline == pipeline and not item.key]
        self.standing = [item for item in self.standing if item not in old]
        self.standing += [replace(item, key=key) for item in old for key in keys]

    def mend_by_hand(self, pipeline, key, start_us):
        old = self.partition(pipeline, key, start_us)
        self.standing = [item for item in self.standing if item not in old]
        self.standing.append(Write(pipeline, key, start_us, old[0].end_us, "", commits=[]))

    def partition(self, pipeline, key, start_us):
        return [item for item in self.standing if item.partition == (pipeline, key, start_us)]

    def reads(self, reader, write):
        definition = self.definitions[reader.pipeline]
        if reader.key and write.key not in ("", reader.key):
            return False
        if write.pipeline == reader.pipeline:
            return definition["depends_on_past"] and write.end_us == reader.start_us
        if write.pipeline not in definition["upstream"]:
            return False
        window = next((item for item in definition["windows"] if item["pipeline"] == write.pipeline), {})
        # An offset counts the upstream's partitions, so this one stands in for one that is that many later.
        later_us = -window.get("offset", 0) * (write.end_us - write.start_us)
        before_us = read_duration(window.get("before", "0"))
        return write.overlaps(reader.start_us - before_us - later_us, reader.end_us - later_us)
