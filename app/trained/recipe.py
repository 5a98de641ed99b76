"""A recipe: everything needed to train a network again and get the same one."""

from typing import Annotated

from pydantic import Field

from ..nn.layers import Activation
from ..nn.network import Design
from ..nn.training import Schedule
from .strict import Label, Strict, several, whole

MOST_KINDS = 100
Seed = Annotated[int, whole(0, 2**53 - 1)]  # every whole number that JavaScript can hold
Filters = Annotated[int, whole(1, 64)]
Kinds = Annotated[tuple[Label, ...], several(0, MOST_KINDS)]


class Recipe(Strict):
    """How to train a network. Every field is optional; the defaults give the reference network."""

    seed: Seed = Field(default=0, description="Seeds the starting weights.")
    epochs: Annotated[int, whole(0, 1000)] = Field(
        default=40, description="Passes through the training pictures; 0 leaves it untrained."
    )
    rate: float = Field(default=0.1, gt=0, le=1e6, description="A step's size per unit gradient.")
    batch: Annotated[int, whole(1, 1024)] = Field(default=16, description="Pictures a step.")
    momentum: float = Field(
        default=0, ge=0, le=0.99, description="The share of a step that carries into the next."
    )
    decay: bool = Field(default=False, description="Let the rate fall evenly to zero.")
    standardise: bool = Field(default=False, description="Give inputs mean 0 and spread 0.25.")
    distort: float = Field(
        default=0, ge=0, le=1, description="How much to warp the training pictures each epoch."
    )
    filters: Annotated[tuple[Filters, ...], several(2, 2)] = Field(
        default=(4, 8), description="Filters in the first and the second convolution."
    )
    width: Annotated[int, whole(1, 128)] = Field(default=16, description="Numbers in the vector.")
    activation: Activation = Field(default="tanh", description="The vector's activation.")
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

    def design(self, side: int, kinds: int) -> Design:
        first, second = self.filters
        return Design(side, (first, second), self.width, self.activation, kinds)

    def schedule(self) -> Schedule:
        return Schedule(self.epochs, self.rate, self.batch, self.momentum, self.decay)

    def but(self, **changes: object) -> "Recipe":
        return self.model_copy(update=changes)
