"""The half of a recipe that says which pictures to train on, and how to vary them."""

from typing import Annotated, Literal

from pydantic import Field

from ..errors import BadInput
from ..strict import Label, Seed, Strict, several, whole

MOST_KINDS = 100
ONLY = {"noise": "shapes", "likeness": "shapes", "held_out": "collection"}
Kinds = Annotated[tuple[Label, ...], several(0, MOST_KINDS)]


class Changes(Strict):
    """The augmentation: how each training picture is changed afresh every epoch."""

    distort: float = Field(
        default=0, ge=0, le=1, description="How much to warp the training pictures each epoch."
    )
    shift: Annotated[int, whole(0, 16)] = Field(
        default=0, description="Move each training picture by up to this many pixels each epoch."
    )
    relight: bool = Field(default=False, description="Dim or brighten each one, each epoch.")
    invert: bool = Field(default=False, description="Show half of them as negatives, each epoch.")


class Selection(Changes):
    kinds: Kinds | None = Field(
        default=None,
        description="The kinds taught. Left out: cross, square, disc and bar, or all of a "
        "collection's, less any withheld.",
    )
    withheld: Kinds | None = Field(
        default=None, description="Kinds measured but never taught. Left out: all the others."
    )
    training_size: Annotated[int, whole(2, 20_000)] | None = Field(
        default=None, description="Pictures trained on. Left out: 240 shapes, or all there are."
    )
    picture_seed: Seed = Field(default=2, description="Seeds the shapes, or a collection's split.")
    noise: float = Field(default=0.05, ge=0, le=1, description="Shapes only: noise on each pixel.")
    likeness: float = Field(
        default=0, ge=0, le=1, description="Shapes only: fades every kind towards the same blob."
    )
    held_out: float = Field(
        default=0.25, ge=0.05, le=0.9, description="Collections only: the share held out."
    )

    def check_suits(self, pictures: Literal["shapes", "collection"]) -> None:
        for name, only in ONLY.items():
            if only != pictures:
                self.refuse(name, f"applies only to {'a ' * (only == 'collection')}{only}")

    def refuse(self, name: str, because: str) -> None:
        """A field that would have no effect must be left at its default."""
        if getattr(self, name) != (default := Selection.model_fields[name].default):
            raise BadInput(f"{name}: {because}. Leave it out, or at {default:g}.")
