"""A clock that moves only when a test sets it."""

from run_ledger_server.writer.clock import Clock


class ManualClock(Clock):
    def __init__(self, wall_us):
        self.wall_us, self.elapsed_us = wall_us, 0

    def now_us(self):
        return self.wall_us

    def monotonic_us(self):
        return self.elapsed_us
