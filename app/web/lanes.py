"""Where work runs, so that the event loop stays free for the learners who are drawing.

A lane is one thread with a bounded queue. More threads would finish no sooner, as they share one
interpreter, and would only keep the loop waiting for it.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

INSTANT_SECONDS = 0.0005  # less work than this is quicker done than handed over
LIGHT_SECONDS = 0.1
TURN_SECONDS = 0.2


class Busy(Exception):
    """The server has as much of this work as it can hold."""


class Lane:
    def __init__(self, name: str, places: int) -> None:
        self.name, self.free = name, places
        self._thread = ThreadPoolExecutor(1, name)

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self.free:
            raise Busy(f"The server is busy with other {self.name}. Try again in a moment.")
        self.free -= 1
        try:
            yield
        finally:
            self.free += 1

    async def run(self, work: Callable[[], T]) -> T:
        with self.place():
            return await asyncio.wrap_future(self._thread.submit(work))

    async def turns(self, steps: Iterator[T | None]) -> AsyncIterator[T]:
        """What `steps` yields, other than None. The caller holds a place meanwhile.

        After each result, or a short while without one, the job goes to the back of the queue. So
        jobs share the thread fairly, and one that nobody awaits any more takes no further turn.
        """

        def turn() -> list[T] | None:
            end = perf_counter() + TURN_SECONDS
            for step in steps:
                if step is not None:
                    return [step]
                if perf_counter() > end:
                    return []
            return None

        while (results := await asyncio.wrap_future(self._thread.submit(turn))) is not None:
            for result in results:
                yield result


light = Lane("requests", places=1024)
heavy = Lane("large requests", places=64)
training = Lane("trainings", places=128)


async def perform(work: Callable[[], T], seconds: float) -> T:
    """Do work that should take about this long, in the place that suits it."""
    if seconds < INSTANT_SECONDS:
        return work()
    return await (light if seconds < LIGHT_SECONDS else heavy).run(work)
