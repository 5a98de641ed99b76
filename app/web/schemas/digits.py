"""Requests about digits."""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ...arrays import Floats, Ints
from ...digits.blocks import FULL, as_point, count_blocks
from ...digits.examples import HESITANT_THREE
from ...digits.examples import examples as supplied
from ...digits.learning import POOL
from ...digits.linear import LinearReader, linear_reader
from ...digits.readers import Reader, ReaderName, reader
from ...strict import Number, Strict, array_of, one_of, several, whole
from .. import limits
from .ask import Ask, examples


def _exactly(item: Any, count: int) -> Any:
    def counted(given: object) -> object:
        if isinstance(given, list) and len(given) != count:
            raise ValueError(f"must hold exactly {count:,}, but holds {len(given):,}")
        return given

    return Annotated[list[item], several(count, count), BeforeValidator(counted)]


def _grid(item: Any, side: int) -> Any:
    """Marks `side` rows of `side` items, or one list of them all. Either gives a flat array."""
    rows, flat = _exactly(_exactly(item, side), side), _exactly(item, side * side)
    forms = (Annotated[Floats, array_of(form), AfterValidator(np.ravel)] for form in (rows, flat))
    return one_of(lambda given: int(not _is_nested(given)), *forms)


def _is_nested(given: Any) -> bool:
    return isinstance(given, list) and bool(given) and isinstance(given[0], list)


# Floats, since NumPy and scikit-learn often hold whole numbers as 5.0.
Counts = Annotated[Floats, _grid(Annotated[float, Field(ge=0, le=FULL, multiple_of=1)], 8)]
Bitmap = Annotated[Floats, _grid(Annotated[float, Field(ge=0, le=1, multiple_of=1)], 32)]
Point = Annotated[Floats, _grid(Annotated[float, Field(ge=0, le=1)], 8)]
THREE = supplied().counts[HESITANT_THREE].tolist()


class ReaderAsk(Ask):
    model_config = examples({}, {"reader": "conv"})
    reader: ReaderName = "linear"
    weights: Annotated[Floats, array_of(_exactly(_exactly(Number, 64), 10))] | None = Field(
        default=None, description="10×64, in place of the linear reader's own."
    )
    biases: Annotated[Floats, array_of(_exactly(Number, 10))] | None = None

    @model_validator(mode="after")
    def _edits_are_linear(self) -> Self:
        if self.reader != "linear" and self.is_edited:
            raise ValueError(f"weights and biases edit the linear reader, not “{self.reader}”")
        return self

    @property
    def is_edited(self) -> bool:
        return self.weights is not None or self.biases is not None

    def chosen(self) -> Reader:
        if not self.is_edited:
            return reader(self.reader)
        stored = linear_reader()
        weights = stored.weights if self.weights is None else self.weights
        return LinearReader(weights, stored.biases if self.biases is None else self.biases).scores

    def _one_of(self, *names: str) -> None:
        given = [name for name in names if getattr(self, name) is not None]
        if len(given) != 1:
            held = " and ".join(given) or "none of them"
            raise ValueError(f"must hold exactly one of {', '.join(names)}, but holds {held}")


class MarksAsk(ReaderAsk):
    def seconds(self) -> float:
        return 0.01


class ReadAsk(ReaderAsk):
    model_config = examples({"counts": THREE}, {"counts": THREE, "reader": "conv"})
    counts: Counts | None = Field(default=None, description="64 or 8×8 whole numbers, 0 to 16.")
    bitmap: Bitmap | None = Field(default=None, description="32×32 of 0 and 1.")
    point: Point | None = Field(default=None, description="64 numbers, 0 to 1.")

    @model_validator(mode="after")
    def _one_digit(self) -> Self:
        self._one_of("counts", "bitmap", "point")
        return self

    def as_point(self) -> Floats:
        if self.bitmap is not None:
            return as_point(count_blocks(self.bitmap.reshape(32, 32)))
        return np.asarray(self.point) if self.counts is None else as_point(self.counts)


class ReadManyAsk(ReaderAsk):
    model_config = examples({"counts": [THREE, THREE[::-1]]})
    counts: Annotated[list[Counts], several(1, limits.PICTURES)] | None = None
    points: Annotated[list[Point], several(1, limits.PICTURES)] | None = None

    @model_validator(mode="after")
    def _one_list(self) -> Self:
        self._one_of("counts", "points")
        return self

    def as_points(self) -> Floats:
        return np.array(self.points) if self.counts is None else as_point(np.array(self.counts))

    def seconds(self) -> float:
        return len(self.counts or self.points or ()) * (5e-5 if self.reader == "conv" else 5e-6)


class Drawing(Strict):
    counts: Counts
    label: Annotated[int, whole(0, 9)]
    after: Annotated[int, whole(0, POOL)] = Field(
        default=POOL, description="How many of the supplied examples come before it."
    )


class LearnAsk(Ask):
    model_config = examples({"examples": 30})
    examples: Annotated[int, whole(0, POOL)] = Field(description="How many supplied ones to learn.")
    drawings: Annotated[list[Drawing], several(0, 200)] = Field(
        default=[], description="Your own digits, to learn as well."
    )
    rate: float = Field(default=0.2, gt=0, le=10)
    curve: bool = Field(default=False, description="Score the reader after every step.")

    def lessons(self) -> tuple[Floats, Ints]:
        counts, labels = supplied()
        shown = np.vstack([counts[: self.examples], *(own.counts for own in self.drawings)])
        own_labels = np.array([own.label for own in self.drawings], np.int64)
        places = [*range(1, self.examples + 1), *(own.after for own in self.drawings)]
        order = np.argsort(places, kind="stable")
        return as_point(shown)[order], np.concatenate([labels[: self.examples], own_labels])[order]

    def seconds(self) -> float:
        return 0.01
