"""The ways that a request can give pictures."""

from typing import Annotated, Any, Self, get_args

import numpy as np
from pydantic import AfterValidator, Field, model_validator

from ...arrays import Floats
from ...datasets.selection import MOST_KINDS
from ...datasets.shapes import Kind, Shape
from ...encoders.file import Matrix, Vector
from ...strict import Label, Seed, Strict, one_of, several
from .. import limits
from ..networks import SetName

SET_NAMES = get_args(SetName)
WRAP = "to send one picture, put it in a list of its own"


class MadeShape(Strict):
    """A 16×16 shape picture, made to order. Its centre and size are in pixels."""

    kind: Kind
    row: float = Field(default=7.5, ge=-16, le=32)
    column: float = Field(default=7.5, ge=-16, le=32)
    size: float = Field(default=8, ge=2, le=16)
    rises: bool = Field(default=False, description="A bar's direction.")
    background: float = Field(default=0.15, ge=0, le=1)
    lift: float = Field(default=0.55, ge=-1, le=1)
    noise: float = Field(default=0, ge=0, le=1)
    seed: Seed = Field(default=0, description="Seeds the noise.")

    def paint(self) -> Floats:
        shape = Shape(self.kind, self.row, self.column, self.size, self.rises)
        return shape.paint(np.random.default_rng(self.seed), self.background, self.lift, self.noise)


def _checked_name(name: str) -> str:
    picture_set, _, number = name.partition("/")
    if picture_set not in SET_NAMES or not (number.isascii() and number.isdigit()):
        raise ValueError(
            f"“{name}” is not a picture's name; a name is a set ({', '.join(SET_NAMES)}) "
            "and a number, such as “held-out/2”"
        )
    return name


def _picture_form(given: Any) -> int:
    if isinstance(given, int | float):
        raise ValueError(f"is a number, not a picture; {WRAP}")
    if isinstance(given, list):
        return 0 if given and isinstance(given[0], list) else 1
    return 2 if isinstance(given, str) else 3 if isinstance(given, dict) else 0


Name = Annotated[str, Field(max_length=40), AfterValidator(_checked_name)]
Pixels = Annotated[Floats, one_of(lambda given: int(_picture_form(given) == 1), Matrix, Vector)]
Picture = Annotated[
    Floats | str | MadeShape, one_of(_picture_form, Matrix, Vector, Name, MadeShape)
]
PictureList = Annotated[list[Picture], several(1, limits.PICTURES)]
Labels = Annotated[list[Label], several(1, limits.PICTURES)]


class AsCollected(Strict):
    """The rest of what `/collections` gives, so that its answer can be passed on whole."""

    names: list[Any] | None = Field(default=None, description="Not used.")
    splits: list[Any] | None = None
    layout: str | None = None
    skipped: list[Any] | None = Field(default=None, description="Not used.")


class Given(AsCollected):
    """Pictures or their vectors, with a label each."""

    pictures: PictureList | None = None
    vectors: Matrix | None = Field(default=None, description="At the layer that is asked for.")
    labels: Labels

    @model_validator(mode="after")
    def _a_label_each(self) -> Self:
        if self.pictures is None and self.vectors is None:
            raise ValueError("needs pictures or vectors beside its labels")
        check_labels(self.labels, pictures=self.pictures, vectors=self.vectors)
        return self


def check_labels(labels: list[str], **labelled: Any) -> None:
    for name, items in labelled.items():
        if items is not None and len(items) != len(labels):
            raise ValueError(f"has {len(items)} {name} but {len(labels)} labels; give one each")
    if len(set(labels)) > MOST_KINDS:
        raise ValueError(f"has {len(set(labels))} kinds, but the most allowed is {MOST_KINDS}")


def _each_once(sets: list[str]) -> list[str]:
    if len(set(sets)) < len(sets):
        raise ValueError("names a set twice; name each once")
    return sets


def _among_form(given: Any) -> int:
    return 1 if isinstance(given, list) else 2 if isinstance(given, str) else 0


Among = Annotated[
    Given | list[str],
    one_of(
        _among_form,
        Given,
        Annotated[list[SetName], several(1, 4), AfterValidator(_each_once)],
        Annotated[SetName, AfterValidator(lambda name: [name])],
    ),
]
