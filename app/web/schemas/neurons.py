"""Requests about small dense networks."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ...digits.dense import DenseRecipe
from ...experiments.overfitting import Course
from ...strict import Number, Seed, Strict, several, whole
from .base import Rounded, examples
from .digits import THREE, Counts

MOST_POINTS, MOST_NEURONS, MOST_HIDDEN = 300, 8, 2
Inks = Annotated[list[Annotated[float, Field(ge=0, le=1)]], several(2, 2)]
OneEach = Annotated[list[Number], several(1, MOST_NEURONS)]
CORNERS = {"points": [[0, 0], [0, 1], [1, 0], [1, 1]], "labels": [0, 1, 1, 0]}


class LabelledPoints(Rounded):
    points: Annotated[list[Inks], several(1, MOST_POINTS)] = Field(
        description="Two-pixel pictures: each is two inks, from 0 to 1."
    )
    labels: Annotated[list[Annotated[int, whole(0, 1)]], several(1, MOST_POINTS)] = Field(
        description="1 where the score should be above zero, and otherwise 0."
    )
    relu: bool = Field(default=True, description="Whether ReLU follows each hidden layer.")

    @model_validator(mode="after")
    def _a_label_each(self) -> Self:
        if len(self.labels) != len(self.points):
            raise ValueError(f"has {len(self.points)} points, but {len(self.labels)} labels")
        return self


class GivenNeurons(Strict):
    weights: Annotated[list[OneEach], several(1, MOST_NEURONS)]
    biases: OneEach


class SortRequest(LabelledPoints):
    model_config = examples(CORNERS | {"layers": [{"weights": [[1, -1]], "biases": [-0.5]}]})
    layers: Annotated[list[GivenNeurons], several(1, MOST_HIDDEN + 1)] = Field(
        description="Any hidden layers, and then one neuron. Weights have a row for each neuron."
    )

    @model_validator(mode="after")
    def _layers_join(self) -> Self:
        inputs = 2
        for n, layer in enumerate(self.layers):
            if len(layer.weights) != len(layer.biases):
                raise ValueError(f"layers[{n}] must have one bias for each row of weights")
            if {len(row) for row in layer.weights} != {inputs}:
                raise ValueError(f"layers[{n}] must have {inputs} weights in every row")
            inputs = len(layer.biases)
        if inputs != 1:
            raise ValueError(f"layers must end on one neuron, but they end on {inputs}")
        return self


class SquareTrainingRequest(LabelledPoints):
    model_config = examples(CORNERS | {"hidden": [4], "decimals": 2})
    hidden: Annotated[list[Annotated[int, whole(1, MOST_NEURONS)]], several(0, MOST_HIDDEN)] = (
        Field(default=[4], description="The neurons in each hidden layer.")
    )
    seed: Seed = Field(default=0, description="Seeds the starting weights.")


class DenseRequest(Rounded):
    model_config = examples({"network": {"hidden": 2, "epochs": 3}, "decimals": 2})
    network: DenseRecipe = DenseRecipe()


class FlowRequest(DenseRequest):
    model_config = examples({"counts": THREE, "decimals": 2})
    counts: Counts = Field(description="64 or 8×8 whole numbers, 0 to 16.")


class SwitchRequest(DenseRequest):
    model_config = examples({"off": [0, 3]})
    off: Annotated[list[Annotated[int, whole(0, 31)]], several(0, 32)] = Field(
        default=[], description="The hidden neurons to switch off, counted from 0."
    )

    @model_validator(mode="after")
    def _neurons_exist(self) -> Self:
        if self.off and max(self.off) >= self.network.hidden:
            last = self.network.hidden - 1
            raise ValueError(f"off names neuron {max(self.off)}, but they run from 0 to {last}")
        return self


class CourseRequest(Course):
    model_config = examples({"examples": 50, "shuffled": 1})
    counts: Counts | None = Field(default=None, description="A digit to read as it learns.")


class ContestRequest(Strict):
    model_config = examples({"seed": 1})
    seed: Seed = Field(default=0, description="Draws the quiz from the test digits.")
