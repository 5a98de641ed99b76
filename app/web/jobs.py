"""A request's hold on its worker: its share of the memory, and its turns on the processor."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, TypeVar

import anyio.to_process
from starlette.requests import ClientDisconnect
from starlette.types import Receive

from ..nn.speed import tune_for_small_arrays
from ..supervision import CORES, supervisor
from . import limits
from .scheduler import Share, scheduler

T = TypeVar("T")


class Busy(Exception):
    """The worker holds as much as it can."""


@dataclass(eq=False)
class Capacity:
    what: str
    most: int
    held: int = 0


class Cores(ThreadPoolExecutor):
    """A thread a core, shared by every request."""

    def __init__(self) -> None:
        super().__init__(CORES)
        self.in_hand: set[Future[Any]] = set()

    def submit(self, work: Callable[..., T], /, *given: Any, **named: Any) -> Future[T]:
        future = super().submit(work, *given, **named)
        self.in_hand.add(future)
        future.add_done_callback(self.in_hand.discard)
        return future


# In one queue, reading a folder would crawl at the pace of everybody's DINOv2.
quick_cores, slow_cores = Cores(), Cores()
memory = Capacity("large requests", limits.HELD_BYTES)
trainings = Capacity("trainings", limits.TRAININGS)
threads = Capacity("requests", limits.REQUESTS)
_counting = Lock()
_pool = ThreadPoolExecutor(limits.REQUESTS)


@dataclass(eq=False)
class Job:
    """It supervises the request's work, as `supervision.py` describes."""

    receive: Receive
    share: Share = field(default_factory=Share)
    stopped: bool = False
    _is_on_thread: bool = False
    _held: dict[Capacity, int] = field(default_factory=dict)
    _reserved: dict[str, int] = field(default_factory=dict)

    def checkpoint(self) -> None:
        if self.stopped:
            raise ClientDisconnect
        if self._is_on_thread:  # a moment's work on the event loop waits for nobody
            scheduler.pause(self.share)

    def stand_aside(self) -> None:
        """Give up the turn until the next checkpoint."""
        scheduler.leave(self.share)

    def cores(self, slow: bool) -> Cores:
        return slow_cores if slow else quick_cores

    def hold(self, capacity: Capacity, amount: int = 1, spare: float = 0) -> None:
        """Hold this much in all, if that leaves some to `spare`."""
        with _counting:
            more = (0 if self.stopped else amount) - self._held.get(capacity, 0)
            if more > 0 and capacity.held + more > capacity.most - spare:
                raise Busy(f"The server is busy with other {capacity.what}. Try again in a moment.")
            capacity.held += more
            self._held[capacity] = self._held.get(capacity, 0) + more

    def reserve(self, purpose: str, size: int) -> None:
        self._reserved[purpose] = size
        total = min(sum(self._reserved.values()), limits.REQUEST_BYTES)
        self.hold(memory, total, limits.SPARE_BYTES if total > limits.SMALL_BYTES else 0)

    def keep_only(self, size: int) -> None:
        """The work is done, and only its answer still takes memory."""
        self._reserved = {"answer": size}
        self.hold(memory, size, spare=-float("inf"))

    def stop(self) -> None:
        self.stopped = True
        for capacity in list(self._held):
            self.hold(capacity, 0)

    async def run(self, work: Callable[[], T]) -> T:
        """Do the work on a thread, in turns with other requests', until the client leaves."""
        self.hold(threads)

        def in_turns() -> T:
            with scheduler.turns(self.share):
                self.checkpoint()
                return work()

        leaving = asyncio.ensure_future(self._stop_when_gone())
        self._is_on_thread = True
        try:
            return await asyncio.wrap_future(_pool.submit(copy_context().run, in_turns))
        finally:
            self._is_on_thread = False
            leaving.cancel()

    async def _stop_when_gone(self) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass
        self.stop()


def current_job() -> Job:
    job = supervisor.get()
    assert isinstance(job, Job)
    return job


async def in_another_process(one_at_a_time: anyio.CapacityLimiter, *call: Any) -> Any:
    """Call a function, the first of `call`, clear of this process's interpreter lock."""
    return await anyio.to_process.run_sync(_tuned, *call, cancellable=True, limiter=one_at_a_time)


def _tuned(function: Callable[..., T], *arguments: object) -> T:
    tune_for_small_arrays()
    return function(*arguments)
