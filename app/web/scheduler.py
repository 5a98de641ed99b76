"""Sharing a worker's time evenly between its requests, however large each one is.

One thread works at a time: more would finish no sooner, as they share one interpreter, and would
keep the event loop waiting for it. At a checkpoint, the turn passes to whichever has had least.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from threading import Event, Lock
from time import perf_counter

TURN_SECONDS = 0.008
HEAD_START = 0.05  # seconds; a newcomer with less work than this waits for one turn at most


@dataclass(eq=False)
class Share:
    used: float = -HEAD_START


class Scheduler:
    def __init__(self) -> None:
        self._lock, self._arrivals = Lock(), count()
        self.waiting: list[tuple[float, int, Share, Event]] = []
        self._working: Share | None = None
        self._since = 0.0
        self._loop: asyncio.AbstractEventLoop | None = None
        self._level = 0.0  # what those who have been here all along have used

    @contextmanager
    def turns(self, share: Share) -> Iterator[None]:
        self.wait(share)
        try:
            yield
        finally:
            self.leave(share)

    def pause(self, share: Share) -> None:
        if self._working is not share or perf_counter() - self._since > TURN_SECONDS:
            self.wait(share)

    def wait(self, share: Share) -> None:
        turn = Event()
        with self._lock:
            if self._working is share:
                self._charge()
            share.used = max(share.used, self._level - HEAD_START)
            heappush(self.waiting, (share.used, next(self._arrivals), share, turn))
            if not self._working:
                self._pass_on()
        while not turn.wait(1) and self._working is not share:  # in case the loop has ended
            pass

    def leave(self, share: Share | None) -> None:
        with self._lock:
            if share and self._working is share:
                self._charge()
                self._pass_on()

    async def watch(self) -> None:
        """A long library call, such as decoding an image, has no checkpoints. Others go on."""
        self._loop = asyncio.get_running_loop()
        try:
            while True:
                await asyncio.sleep(HEAD_START)
                if self.waiting and perf_counter() - self._since > HEAD_START:
                    self.leave(self._working)
        finally:
            with self._lock:
                self._loop = None

    def _charge(self) -> None:
        assert self._working
        self._working.used += perf_counter() - self._since
        self._working = None

    def _pass_on(self) -> None:
        if self.waiting:
            used, _, self._working, turn = heappop(self.waiting)
            self._level, self._since = max(self._level, used), perf_counter()
            if self._loop:  # a turn begins once the event loop has answered the reads in hand
                self._loop.call_soon_threadsafe(self._loop.call_soon, turn.set)
            else:
                turn.set()


scheduler = Scheduler()
