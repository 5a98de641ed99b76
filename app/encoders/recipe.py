"""A recipe: everything needed to train a network again and get the same one."""

from typing import Annotated, Literal, Self

from pydantic import Field

from ..datasets.selection import Selection
from ..errors import BadInput
from ..nn.contrastive import Contrastive
from ..nn.convnet import Design
from ..nn.layers import Activation
from ..nn.training import Schedule
from ..strict import Seed, Strict, several, whole

Filters = Annotated[int, whole(1, 64)]
Temperature = Annotated[
    float, Field(ge=0.01, le=10, description="Divides the cosines in a contrastive loss.")
]


class Hyperparameters(Strict):
    """The half of a recipe that says what network to make, and how to train it."""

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
    filters: Annotated[tuple[Filters, ...], several(2, 2)] = Field(
        default=(4, 8), description="Filters in the first and the second convolution."
    )
    width: Annotated[int, whole(1, 128)] = Field(default=16, description="Numbers in the vector.")
    activation: Activation = Field(default="tanh", description="The vector's activation.")

    def design(self, side: int, kinds: int) -> Design:
        first, second = self.filters
        return Design(side, (first, second), self.width, self.activation, kinds)

    def schedule(self) -> Schedule:
        return Schedule(self.epochs, self.rate, self.batch, self.momentum, self.decay)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Recipe(Selection, Hyperparameters):
    """How to train a network. Every field is optional; the defaults give the reference network."""

    loss: Literal["naming", "same-kind", "views"] = Field(
        default="naming",
        description="Cross-entropy on the names, or a contrastive loss whose partners are pictures "
        "of one kind, or two views of one picture. After that, a linear probe gives the names.",
    )
    temperature: Temperature = Contrastive.temperature

    @property
    def views(self) -> int:
        """How many times a batch holds each of its pictures."""
        return 2 if self.loss == "views" else 1

    def check_loss(self) -> None:
        """Refuses what the loss would make no use of, or could learn nothing from."""
        if self.loss == "naming" and self.temperature != Contrastive.temperature:
            raise BadInput(
                "temperature: applies only when the loss is same-kind or views. "
                f"Leave it out, or at {Contrastive.temperature}."
            )
        least = {"naming": 1, "views": 2, "same-kind": 3}[self.loss]
        if self.batch < least:
            raise BadInput(
                f"batch: must be at least {least} when the loss is {self.loss}, so that a picture "
                "can have both a partner and a rival."
            )


# What a recipe's unstated fields mean when it trains on a collection.
# A collection is small and varied, so distortion stands in for more pictures. Learning from that
# takes a wider network and more steps, and ReLU does better than tanh on line drawings.
COLLECTION_DEFAULTS = Recipe(
    standardise=True,
    distort=0.55,
    filters=(6, 16),
    width=32,
    activation="relu",
    epochs=90,
    rate=0.03,
    momentum=0.9,
    decay=True,
)
# On a large one those would keep a learner waiting, and its own variety needs less distortion.
LARGE_COLLECTION = 750  # pictures with a kind
LARGE_DEFAULTS = COLLECTION_DEFAULTS.but(distort=0.35, epochs=60, batch=32, rate=0.06)


def with_collection_defaults(recipe: Recipe, pictures: int) -> Recipe:
    defaults = LARGE_DEFAULTS if pictures >= LARGE_COLLECTION else COLLECTION_DEFAULTS
    return defaults.but(**{name: getattr(recipe, name) for name in recipe.model_fields_set})
