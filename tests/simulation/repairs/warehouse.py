"""What the jobs have written, and from what. It is kept from the workers' side, and never asks the ledger."""

from dataclasses import dataclass, field
from datetime import UTC

from run_ledger_server.domain.time.instants import local
from tests.support.ledger import utc


@dataclass(eq=False)
class Write:
    """One attempt's output for one partition. It is there from the start, and half of it outlasts a failure."""

    pipeline: str
    start_us: int
    end_us: int
    params: str
    commits: list
    inputs: list = field(default_factory=list)

    def __repr__(self):
        return f"{self.pipeline} {utc(local(self.start_us, UTC))} {self.params} by {self.commits}"

    def overlaps(self, start_us, end_us):
        return self.start_us < end_us and start_us < self.end_us

    def shares_rows_with(self, other):
        return all(getattr(self, name) == getattr(other, name) for name in ("pipeline", "start_us", "params"))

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

    def mend_by_hand(self, pipeline, start_us):
        old = self.partition(pipeline, start_us)
        self.standing = [item for item in self.standing if item not in old]
        self.standing.append(Write(pipeline, start_us, old[0].end_us, "", commits=[]))

    def partition(self, pipeline, start_us):
        return [item for item in self.standing if (item.pipeline, item.start_us) == (pipeline, start_us)]

    def reads(self, reader, write):
        definition = self.definitions[reader.pipeline]
        if write.pipeline == reader.pipeline:
            return definition["depends_on_past"] and write.end_us == reader.start_us
        return write.pipeline in definition["upstream"] and write.overlaps(reader.start_us, reader.end_us)
