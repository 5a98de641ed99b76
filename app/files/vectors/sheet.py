"""What a file of vectors or of labels holds, and how large one may be."""

from dataclasses import dataclass, field
from typing import Any

from numpy.typing import NDArray

from ...errors import TooLarge
from ...supervision import reserve

WIDEST = 4_096


@dataclass(eq=False)
class Sheet:
    source: str  # the file's name, for messages
    rows: NDArray[Any] | None = None  # (vector, width)
    names: list[str] | None = None
    labels: list[str] | None = None
    pictures: NDArray[Any] | None = None
    notes: list[str] = field(default_factory=list)  # how it was read


@dataclass(frozen=True)
class Limits:
    rows: int
    numbers: int
    advice: str = "Explore a sample of them."

    def check(self, source: str, rows: int, width: int) -> None:
        if width > WIDEST:
            raise TooLarge(
                f"{source}: each vector holds {width:,} numbers, but the limit is {WIDEST:,}. "
                "Each vector must be a row."
            )
        if rows > self.rows or rows * width > self.numbers:
            raise TooLarge(
                f"{source}: it holds more than the limit of "
                f"{min(self.rows, self.numbers // max(width, 1)):,} vectors of this width. "
                f"{self.advice}"
            )
        reserve(f"vectors of {source}", 16 * rows * width)
