"""How long work lets a server pause it, stop it, and bound its memory.

Outside a server nobody supervises, so work just runs, and shows a person its progress.
"""

from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from typing import Protocol, TypeVar

T = TypeVar("T")


class Supervisor(Protocol):
    def checkpoint(self) -> None: ...
    def reserve(self, purpose: str, size: int) -> None: ...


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
