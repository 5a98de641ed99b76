"""A recipe: everything needed to train a network again and get the same one."""

from typing import Annotated

from pydantic import Field

from ..nn.layers import Activation
from ..nn.network import Design
from ..nn.training import Schedule
from .strict import KindName, Strict

MOST_KINDS = 100
Seed = Annotated[int, Field(ge=0, le=2**53 - 1)]  # every whole number that JavaScript can hold
Filters = Annotated[int, Field(ge=1, le=64)]
Kinds = Annotated[tuple[KindName, ...], Field(max_length=MOST_KINDS, strict=False)]


class Recipe(Strict):
    """How to train a network. Every field is optional; the defaults give the reference network."""

    seed: Seed = Field(0, description="Seeds the starting weights.")
    epochs: int = Field(
        40, ge=0, le=500, description="Passes through the pictures; 0 is untrained."
    )
    rate: float = Field(0.1, gt=0, le=100, description="The size of a step, per unit of gradient.")
    batch: int = Field(16, ge=1, le=512, description="Pictures a step.")
    momentum: float = Field(0, ge=0, le=0.99, description="The share of a step kept for the next.")
    decay: bool = Field(False, description="Let the rate fall evenly to zero.")
    standardise: bool = Field(False, description="Give every input mean 0 and spread 0.25.")
    distort: float = Field(0, ge=0, le=1, description="Warp training pictures afresh each epoch.")
    filters: tuple[Filters, Filters] = Field(
        (4, 8), strict=False, description="Filters in the first and second convolution."
    )
    width: int = Field(16, ge=1, le=128, description="Numbers in the vector.")
    activation: Activation = Field("tanh", description="The vector's activation.")
    kinds: Kinds | None = Field(
        None,
        description="The kinds taught. Left out: cross, square, disc and bar, or all of a "
        "collection's, less any withheld.",
    )
    withheld: Kinds | None = Field(
        None, description="Kinds measured but never taught. Left out: all that are not taught."
    )
    training_size: int | None = Field(
        None, ge=2, le=10_000, description="Pictures trained on. Left out: 240 shapes, or all."
    )
    picture_seed: Seed = Field(2, description="Seeds the shapes, or the split of a collection.")
    noise: float = Field(0.05, ge=0, le=1, description="Shapes only: the noise on each pixel.")
    likeness: float = Field(
        0, ge=0, le=1, description="Shapes only: fades every kind towards the same blob."
    )
    held_out: float = Field(
        0.25, ge=0.05, le=0.9, description="Collections only: the share of each kind held out."
    )

    def design(self, side: int, kinds: int) -> Design:
        return Design(side, self.filters, self.width, self.activation, kinds)

    def schedule(self) -> Schedule:
        return Schedule(self.epochs, self.rate, self.batch, self.momentum, self.decay)

    def but(self, **changes: object) -> "Recipe":
        return self.model_copy(update=changes)
