"""What the worker sends a child process, to have it call a function."""

import pickle
from operator import attrgetter
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, Self

from run_ledger_worker.pipeline_file.steps import Role
from run_ledger_worker.run_context import AssignmentInfo, GrantInfo

if TYPE_CHECKING:
    from run_ledger.v1.worker_pb2 import Assignment

LENGTH_BYTES = 8
"""A child sends the length of each result before it, in so many bytes."""
_assignment_fields = attrgetter(*AssignmentInfo._fields)


class CallRequest(NamedTuple):
    keys: tuple[str, ...]
    """Where the function is in its pipeline's table."""
    role: Role
    grant: GrantInfo
    assignment: "Assignment | AssignmentInfo"
    output_path: str

    def encode(self) -> bytes:
        """Only built-in types are sent, since pickle goes through the import system for any other."""
        assignment = _assignment_fields(self.assignment)
        return pickle.dumps((self.keys, self.role.name, tuple(self.grant), assignment, self.output_path))

    @classmethod
    def read(cls, stream: BinaryIO) -> Self:
        keys, role, grant, assignment, output_path = pickle.load(stream)
        return cls(keys, Role[role], GrantInfo._make(grant), AssignmentInfo._make(assignment), output_path)
