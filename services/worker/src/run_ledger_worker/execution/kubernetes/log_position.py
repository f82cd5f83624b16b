"""Follows a pod's log across broken connections, by the time that Kubernetes puts before each line."""

import re

_STAMP = re.compile(rb"(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)) ")
_LONGEST_STAMP = 40


class LogPosition:
    """A new stream starts again from the whole second, so it repeats some of what was given."""

    def __init__(self) -> None:
        self._latest = b""
        self._given = 0
        """The bytes given since the first line with the latest time."""
        self.resume()

    def resume(self) -> str:
        """Expect a new stream. Returns the time from which to ask for it."""
        self._is_seeking, self._repeats = bool(self._latest), self._given
        self._head: bytes | None = b""
        """The start of a line whose time is not yet whole. It is None once that has been read."""
        return self._latest.decode()

    def take(self, piece: bytes) -> bytes:
        """The job's own output in the next piece of the stream, less what was given before."""
        output = []
        for line in re.findall(rb"[^\n]*\n|[^\n]+", piece):
            text = line if self._head is None else self._after_stamp(self._head + line)
            if not self._is_seeking:
                output.append(text[self._repeats :])
                self._repeats = max(self._repeats - len(text), 0)
                self._given += len(output[-1])
            if line.endswith(b"\n"):
                self._head = b""
        return b"".join(output)

    def _after_stamp(self, line: bytes) -> bytes:
        if not (found := _STAMP.match(line)):
            # A line that never gets a time is the node's own complaint.
            self._head = line[:_LONGEST_STAMP]
            return b""
        self._head = None
        self._is_seeking &= found[1] < self._latest
        # The times of standard output and error may be a little out of order.
        if found[1] > self._latest:
            self._latest, self._given, self._repeats = found[1], 0, 0
        return line[found.end() :]
