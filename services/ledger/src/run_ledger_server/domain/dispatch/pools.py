"""Who gets a pool's next free slot.

A lane that needs pools waits in a line of one of them, and the line takes the lane's place in its fleet's turns. So
a start costs the same however many pipelines share the pool. A run takes all of its slots at once or none, and only
when nothing else holds it back, so no run has a slot while it waits.

A lane may find each of the things that it needs free in turn, and never all together. One that misses its turn twice
gets a reservation: each of its pools keeps one slot for it. Every pool serves reservations in the order in which they
were made, so the oldest waits only for running attempts, and they cannot deadlock.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from weakref import WeakKeyDictionary

from run_ledger_server.domain.dispatch.lanes import Lane
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pool import Pool
from run_ledger_server.domain.workers import Fleet, Workers

PRIORITY_STARTS_IN_A_ROW = 4
"""Scheduled and manual runs go first, but a waiting backfill gets every fifth start."""

_MISSES_BEFORE_RESERVATION = 2


@dataclass(eq=False)
class PoolLine:
    """The lanes of backfills, or the other lanes, that wait for one pool and one fleet."""

    pool: Pool
    fleet: Fleet
    backfill: bool
    lanes: OrderedDict[Lane, int] = field(default_factory=OrderedDict)
    """In the order of their turns, each with a ticket that tells who has waited longer across pools."""
    passed_over: bool = False
    """Its turn came while its workers were busy, and another line took the slot."""


@dataclass
class _Waiting:
    """All that waits for one pool."""

    priority_lines: OrderedDict[Fleet, PoolLine] = field(default_factory=OrderedDict)
    backfill_lines: OrderedDict[Fleet, PoolLine] = field(default_factory=OrderedDict)
    priority_streak: int = 0
    reservations: OrderedDict[Lane, None] = field(default_factory=OrderedDict)

    @property
    def backfills_go_first(self) -> bool:
        return self.priority_streak >= PRIORITY_STARTS_IN_A_ROW

    def lines(self, *, backfill: bool) -> OrderedDict[Fleet, PoolLine]:
        return self.backfill_lines if backfill else self.priority_lines


class PoolTurns:
    def __init__(
        self,
        state: State,
        workers: Workers,
        is_ready: Callable[[Lane, Fleet], bool],
        give_turn: Callable[[Lane | PoolLine, Fleet], None],
    ) -> None:
        """`is_ready` says that a lane lacks only pools and a free worker. `give_turn` adds to a fleet's turns."""
        self._state, self._workers = state, workers
        self._is_ready, self._give_turn = is_ready, give_turn
        self._waiting: dict[Pool, _Waiting] = {}
        self._places: dict[tuple[Lane, Fleet], PoolLine] = {}
        self._misses: WeakKeyDictionary[Lane, int] = WeakKeyDictionary()
        self.reservations: dict[Lane, list[Pool]] = {}
        self._tickets = count()

    def room_in(self, pool: Pool, lane: Lane | None = None) -> int:
        """Its free slots, less the one that it keeps for another lane."""
        kept_for = self.kept_for(pool)
        return max(pool.free - (kept_for is not None and kept_for is not lane), 0)

    def kept_for(self, pool: Pool) -> Lane | None:
        return next(iter(self._waiting[pool].reservations), None) if pool in self._waiting else None

    def room(self, lane: Lane) -> int:
        return min((self.room_in(pool, lane) for pool in self._state.pools_of(lane.pipeline)), default=0)

    def join(self, lane: Lane, fleet: Fleet) -> None:
        """Put a lane in line, unless it has a place."""
        pools = self._state.pools_of(lane.pipeline)
        line = self._places.get((lane, fleet))
        if not line or line.pool not in pools:
            self._move(lane, fleet, min(pools, key=self.room_in), next(self._tickets))
        self.look_again(pools)

    def review_reservation(self, lane: Lane) -> None:
        """A slot is kept only for a lane that could use it."""
        if lane in self.reservations and not self._may_reserve(lane):
            self.end_reservation(lane)

    def end_reservation(self, lane: Lane) -> None:
        pools = self.reservations.pop(lane, [])
        for pool in pools:
            del self._waiting[pool].reservations[lane]
        self.look_again(pools)

    def look_again(self, pools: Iterable[Pool]) -> None:
        for pool in pools:
            self._state.changed_pools[pool.name] = pool

    def call_next(self) -> None:
        """Give a turn with its workers to whoever is next in each pool that has changed."""
        changed = self._state.changed_pools
        while changed:
            pool = changed.pop(next(iter(changed)))
            if lane := self.kept_for(pool):
                self.review_reservation(lane)
                if lane in self.reservations:
                    self._call_reserved(lane)
            for line in self._lines_in_turn(pool) if self.room_in(pool) else ():
                self._give_turn(line, line.fleet)
                if line.fleet.idle:
                    break

    def next_lane(self, line: PoolLine) -> Lane | None:
        """The lane that may start a run, now that the line's fleet has a free worker."""
        pool, fleet = line.pool, line.fleet
        self.look_again([pool])
        while self._has_ready_lane(line):
            lane, ticket = next(iter(line.lanes.items()))
            if not self.room_in(pool):
                if line.passed_over:
                    line.passed_over = False
                    self._miss(lane)
                break
            if self._next_line(pool) is not line:
                break
            others = (other for other in self._state.pools_of(lane.pipeline) if other is not pool)
            closed = next((other for other in others if self._must_wait(lane, ticket, other)), None)
            if not closed:
                return lane
            self._move(lane, fleet, closed, ticket)
            self._miss(lane)
        return None

    def is_alone(self, line: PoolLine) -> bool:
        """Whether its one lane may take many slots in a turn, since nobody else waits for any of them."""
        pools = self._state.pools_of(next(iter(line.lanes)).pipeline)
        waiting = [self._waiting[pool] for pool in pools if pool in self._waiting]
        lines = sum(len(each.priority_lines) + len(each.backfill_lines) for each in waiting)
        return len(line.lanes) == lines == 1

    def pass_over_busy_lines(self, lane: Lane) -> None:
        """The lane is about to take slots ahead of lines that have no free worker."""
        for pool in self._state.pools_of(lane.pipeline):
            for line in self._lines_in_turn(pool):
                if line.fleet.idle:
                    break
                line.passed_over = True
                self._give_turn(line, line.fleet)

    def count_turn(self, lane: Lane, fleet: Fleet, starts: int, *, backfill: bool) -> None:
        """A lane has had its turn, and goes to the back."""
        own, pools = self._places.get((lane, fleet)), self._state.pools_of(lane.pipeline)
        for pool in pools:
            waiting = self._waiting_for(pool)
            if backfill:
                waiting.priority_streak = 0
            elif waiting.backfill_lines:
                waiting.priority_streak += starts
        if own:
            own.passed_over = False
            own.lanes[lane] = next(self._tickets)
            own.lanes.move_to_end(lane)
            self._waiting[own.pool].lines(backfill=own.backfill).move_to_end(fleet)
        self._misses.pop(lane, None)
        self.end_reservation(lane)
        self.look_again(pools)

    def leave(self, lane: Lane, fleet: Fleet) -> None:
        if line := self._places.pop((lane, fleet), None):
            del line.lanes[lane]
            if not line.lanes:
                del self._waiting[line.pool].lines(backfill=line.backfill)[fleet]

    def _call_reserved(self, lane: Lane) -> None:
        """Give it a turn, or else have it wait in the line of a pool that holds it back."""
        closed = [pool for pool in self.reservations[lane] if not self.room_in(pool, lane)]
        for fleet in self._workers.serving(lane.pipeline.name):
            line = self._places.get((lane, fleet))
            if not closed and self._is_ready(lane, fleet):
                self._give_turn(lane, fleet)
            elif closed and line and line.pool not in closed:
                self._move(lane, fleet, closed[0], line.lanes[lane])

    def _move(self, lane: Lane, fleet: Fleet, pool: Pool, ticket: int) -> None:
        self.leave(lane, fleet)
        backfill = lane.backfill is not None
        lines = self._waiting_for(pool).lines(backfill=backfill)
        line = lines.get(fleet) or lines.setdefault(fleet, PoolLine(pool, fleet, backfill))
        line.lanes[lane] = ticket
        self._places[lane, fleet] = line
        self.look_again([pool])

    def _must_wait(self, lane: Lane, ticket: int, pool: Pool) -> bool:
        """Whether another of the lane's pools is full, or has someone in line who comes first."""
        if not self.room_in(pool, lane):
            return True
        line = None if self.kept_for(pool) is lane else self._next_line(pool)
        if not line:
            return False
        if line.backfill != (lane.backfill is not None):
            return line.backfill == self._waiting[pool].backfills_go_first
        first, first_ticket = next(iter(line.lanes.items()))
        return first is not lane and first_ticket < ticket

    def _miss(self, lane: Lane) -> None:
        self._misses[lane] = misses = self._misses.get(lane, 0) + 1
        if misses >= _MISSES_BEFORE_RESERVATION and lane not in self.reservations and self._may_reserve(lane):
            self.reservations[lane] = pools = self._state.pools_of(lane.pipeline)
            for pool in pools:
                self._waiting_for(pool).reservations[lane] = None
            self.look_again(pools)

    def _may_reserve(self, lane: Lane) -> bool:
        pools = self._state.pools_of(lane.pipeline)
        return (
            self.reservations.get(lane, pools) == pools
            and all(pool.limit for pool in pools)
            and any(self._is_ready(lane, fleet) for fleet in self._workers.serving(lane.pipeline.name))
        )

    def _next_line(self, pool: Pool) -> PoolLine | None:
        return next((line for line in self._lines_in_turn(pool) if line.fleet.idle), None)

    def _lines_in_turn(self, pool: Pool) -> Iterator[PoolLine]:
        """Those whose first lane is ready."""
        waiting = self._waiting_for(pool)
        for backfill in (waiting.backfills_go_first, not waiting.backfills_go_first):
            lines, seen = waiting.lines(backfill=backfill), 0
            # Checking a line may remove it, so they are copied, in ever larger pieces.
            while piece := list(islice(lines.values(), seen, 2 * seen + 1)):
                for line in piece:
                    if self._has_ready_lane(line):
                        seen += 1
                        yield line

    def _has_ready_lane(self, line: PoolLine) -> bool:
        """Lanes that cannot start leave from the front. They come back when their pipeline changes."""
        while line.lanes:
            lane = next(iter(line.lanes))
            is_wanted = line.fleet.members and line.pool.name in lane.pipeline.config.pools
            if is_wanted and self._is_ready(lane, line.fleet):
                return True
            self.leave(lane, line.fleet)
        return False

    def _waiting_for(self, pool: Pool) -> _Waiting:
        return self._waiting.get(pool) or self._waiting.setdefault(pool, _Waiting())
