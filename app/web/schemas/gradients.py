"""Requests about the loss, its gradients, and filters."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ...arrays import Floats
from ...digits.backprop import DenseLayer
from ...digits.blocks import rebuild_bitmap
from ...digits.dense import DenseRecipe
from ...digits.descent import YOUNG
from ...digits.examples import HESITANT_THREE
from ...digits.examples import examples as supplied
from ...digits.linear import DIGITS
from ...strict import Number, array_of, several, whole
from .base import Rounded, examples
from .digits import THREE, Bitmap, Counts, grid_of

Digit = Annotated[int, whole(0, DIGITS - 1)]
Weight = Annotated[float, Field(ge=-100, le=100)]
LABELLED = {"counts": THREE, "label": 3}


class DigitRequest(Rounded):
    counts: Counts = Field(description="64 or 8×8 whole numbers, 0 to 16.")


class LossRequest(DigitRequest):
    model_config = examples(LABELLED)
    label: Digit = Field(description="What the digit is meant to be.")


class YoungRequest(LossRequest):
    network: DenseRecipe = Field(default=YOUNG, description="Left out, it has had two epochs.")


class ValleyRequest(YoungRequest):
    def check_neurons(self, field: str, weights: int) -> Self:
        if weights > self.network.hidden:
            raise ValueError(f"{field} needs {weights} hidden neurons, but the network has one")
        return self


class LandscapeRequest(ValleyRequest):
    model_config = examples(LABELLED | {"weights": 1, "decimals": 3})
    weights: Annotated[int, whole(1, 2)] = Field(default=2, description="How many vary.")

    @model_validator(mode="after")
    def _enough_neurons(self) -> Self:
        return self.check_neurons("weights", self.weights)


class DescentRequest(ValleyRequest):
    model_config = examples(LABELLED | {"start": [-2, 3], "rate": 1, "steps": 5})
    start: Annotated[Floats, array_of(Annotated[list[Weight], several(1, 2)])] = Field(
        description="A value for each weight that varies."
    )
    rate: float = Field(default=1, gt=0, le=100)
    steps: Annotated[int, whole(0, 100)] = 30

    @model_validator(mode="after")
    def _enough_neurons(self) -> Self:
        return self.check_neurons("start", len(self.start))


class StepRequest(YoungRequest):
    taken: Annotated[int, whole(0, 100)] = Field(
        default=0, description="How many steps on this digit come before the one shown."
    )


class NudgeRequest(YoungRequest):
    model_config = examples(LABELLED | {"layer": "hidden1", "neuron": 1, "input": 28})
    layer: DenseLayer
    neuron: Annotated[int, whole(0, 31)] = Field(description="The one that the weight leads to.")
    input: Annotated[int, whole(0, 63)] = Field(description="The block or neuron that it reads.")

    @model_validator(mode="after")
    def _such_a_weight(self) -> Self:
        hidden = self.network.hidden
        neurons, inputs = (hidden, 64) if self.layer == "hidden1" else (DIGITS, hidden)
        for field, given, count in ("neuron", self.neuron, neurons), ("input", self.input, inputs):
            if given >= count:
                raise ValueError(f"{field} runs from 0 to {count - 1} in {self.layer}")
        return self


class InkRequest(DigitRequest):
    model_config = examples({"counts": THREE, "decimals": 3})
    network: DenseRecipe = DenseRecipe()


class FoolRequest(DigitRequest):
    model_config = examples({"counts": THREE, "goal": 8, "decimals": 2})
    goal: Digit = Field(description="What the convolutional reader should be made to say.")


class FilterRequest(Rounded):
    model_config = examples(
        {
            "bitmap": rebuild_bitmap(supplied().counts[HESITANT_THREE]).tolist(),
            "filter": [[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]],
        }
    )
    bitmap: Bitmap = Field(description="32×32 of 0 and 1.")
    filter: Annotated[Floats, grid_of(Number, 3)] = Field(description="9 or 3×3 weights.")


class CompareRequest(Rounded):
    model_config = examples({"counts": [THREE], "decimals": 3})
    counts: Annotated[list[Counts], several(1, 2000)]
