"""How long work lets a server pause it, stop it, and bound its memory.

Outside a server nobody supervises, so work just runs, and shows a person its progress.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import nullcontext
from contextvars import ContextVar, copy_context
from typing import Any, Protocol, TypeVar

T = TypeVar("T")
U = TypeVar("U")
CORES = min(os.cpu_count() or 1, 8)


class Supervisor(Protocol):
    def checkpoint(self) -> None: ...
    def reserve(self, purpose: str, size: int) -> None: ...
    def stand_aside(self) -> None: ...
    def cores(self, slow: bool) -> Executor: ...


supervisor: ContextVar[Supervisor | None] = ContextVar("supervisor", default=None)


def checkpoint() -> None:
    """A place in a long loop where other work may take a turn."""
    if current := supervisor.get():
        current.checkpoint()


def reserve(purpose: str, size: int) -> None:
    """Ask for this many bytes, in place of any that were asked for the same purpose."""
    if current := supervisor.get():
        current.reserve(purpose, size)


def progress(steps: Iterable[T], what: str, total: int | None = None) -> Iterator[T]:
    """The steps, each a checkpoint. Unsupervised, a bar appears if they take over a second."""
    if not supervisor.get():
        from tqdm import tqdm  # a server never needs it

        steps = tqdm(steps, what, total, leave=False, delay=1)
    for step in steps:
        checkpoint()
        yield step


def finished(future: Future[Any], seconds: float) -> bool:
    """Wait this long at most for another thread, while other work takes the turn."""
    if (current := supervisor.get()) and not future.done():
        current.stand_aside()
    wait([future], seconds)
    checkpoint()
    return future.done()


def on_every_core(work: Callable[[T], U], items: Iterable[T], slow: bool = False) -> Iterator[U]:
    """`map`, for work that frees the interpreter lock, such as decoding or a pretrained network.

    Only a few items are queued at a time. So memory stays flat, requests share the cores evenly,
    and one that ends has next to nothing left to cancel. `slow` items queue apart from the rest.
    """
    queued: deque[Future[U]] = deque()

    def oldest() -> U:
        while not finished(queued[0], seconds=0.5):
            pass
        return queued.popleft().result()

    current = supervisor.get()
    with nullcontext(current.cores(slow)) if current else ThreadPoolExecutor(CORES) as cores:
        try:
            for item in items:
                queued.append(cores.submit(copy_context().run, work, item))
                if len(queued) > CORES:
                    yield oldest()
            while queued:
                yield oldest()
        finally:
            for future in queued:
                future.cancel()
