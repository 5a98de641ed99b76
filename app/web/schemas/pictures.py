"""The ways that a request can give pictures and vectors."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ...arrays import written_as
from ...datasets.selection import MOST_KINDS
from ...datasets.shape_sets import SET_NAMES, SetName
from ...datasets.shapes import Kind
from ...encoders.file import Matrix, Vector
from ...files.paths import Side
from ...strict import (
    LIST,
    MOST_PICTURES,
    OBJECT,
    ROWS,
    TEXT,
    NumberedKind,
    Seed,
    Strict,
    by_form,
    form_of,
    outer_form_of,
    several,
)
from .uploads import Path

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

    @model_validator(mode="after")
    def _only_bars_rise(self) -> Self:
        if self.rises and self.kind != "bar":
            raise ValueError(f"has rises, which applies to a bar and not to a {self.kind}")
        return self


def _checked_name(name: str) -> str:
    picture_set, _, number = name.partition("/")
    if picture_set not in SET_NAMES or not (number.isascii() and number.isdigit()):
        raise ValueError(
            f"“{name}” is not a picture's name; a name is a set ({', '.join(SET_NAMES)}) "
            "and a number, such as “held-out/2”"
        )
    return name


def _not_one_picture(given: Any) -> Any:
    is_numbers = isinstance(given, list) and given and isinstance(given[0], int | float)
    if is_numbers or isinstance(given, dict) or (isinstance(given, str) and "/" in given):
        raise ValueError(f"must be a list of pictures; {WRAP}")
    return given


Name = Annotated[str, Field(max_length=40), AfterValidator(_checked_name)]
Pixels = Annotated[
    Annotated[Matrix, ROWS] | Annotated[Vector, LIST], by_form(form_of, "must be a list")
]
Picture = Annotated[
    Annotated[Matrix, ROWS]
    | Annotated[Vector, LIST]
    | Annotated[Name, TEXT]
    | Annotated[MadeShape, OBJECT],
    by_form(form_of, "must be rows of numbers, a flat list, a name or a shape"),
]
PictureList = Annotated[list[Picture], several(1, MOST_PICTURES)]
Pictures = Annotated[
    Annotated[PictureList, LIST] | Annotated[SetName, TEXT],
    by_form(outer_form_of, "must be a list of pictures, or a set's name"),
    BeforeValidator(_not_one_picture),
    Field(
        description="Each is rows of brightnesses (0 black, 1 white), a flat list, a name such as "
        '"held-out/2", or a shape to make. A set\'s name, in place of the list, means all of it.'
    ),
]
LabelOrNone = Annotated[
    Annotated[str, Field(max_length=255), TEXT] | NumberedKind,
    by_form(form_of, "must be text or a whole number"),
]
Labels = Annotated[
    list[LabelOrNone], several(1, MOST_PICTURES), Field(description='"" for one with no kind.')
]


class Collected(Strict):
    """The rest of what `/collections` gives, so that its answer can be passed on whole."""

    names: Annotated[list[Path], several(1, MOST_PICTURES)] | None = None
    splits: Annotated[list[Side | None], several(1, MOST_PICTURES)] | None = None
    skipped: Annotated[list[dict[str, str]], several(0, 100_000)] | None = None
    layout: str | None = None

    @model_validator(mode="after")
    def _one_each(self) -> Self:
        fields = ("pictures", "vectors", "labels", "names", "splits")
        lists = [(name, given) for name in fields if (given := vars(self).get(name)) is not None]
        if not lists or lists[0][0] not in fields[:2]:
            raise ValueError("needs pictures or vectors")
        (what, first), *others = lists
        for name, other in others:
            if len(other) != len(first):
                raise ValueError(f"has {len(first)} {what} but {len(other)} {name}; give one each")
        if (kinds := len(set(vars(self)["labels"] or ()) - {""})) > MOST_KINDS:
            raise ValueError(f"has {kinds} kinds, but the most allowed is {MOST_KINDS}")
        return self


class Given(Collected):
    """Pictures, or vectors of any width, or both. Vectors stand in for the network's own."""

    pictures: PictureList | None = None
    vectors: Matrix | None = None
    labels: Labels | None = None


class GivenCollection(Collected):
    """A picture's side of the split is its entry in `splits`, or else the folder in its name."""

    pictures: Annotated[list[Pixels], several(1, MOST_PICTURES)]
    labels: Labels


def _each_once(sets: list[SetName]) -> list[SetName]:
    if len(set(sets)) < len(sets):
        raise ValueError("names a set twice; name each once")
    return sets


Among = Annotated[
    Annotated[Given, OBJECT]
    | Annotated[list[SetName], several(1, 4), AfterValidator(_each_once), LIST]
    | Annotated[
        list[SetName], written_as(Annotated[SetName, AfterValidator(lambda one: [one])]), TEXT
    ],
    by_form(outer_form_of, "must be an object, or the names of sets"),
]
Collection = Annotated[
    Annotated[GivenCollection, OBJECT] | Annotated[Literal["digits"], TEXT],
    by_form(form_of, 'must be an object, or "digits"'),
    Field(description='Pictures with their labels, or "digits" for the supplied ones.'),
]
