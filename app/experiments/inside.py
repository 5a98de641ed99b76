"""One picture's way through a network, for drawing the network while it trains."""

import numpy as np
from typing_extensions import TypedDict

from ..arrays import Floats, Numbers, NumberTable, NumberTables
from ..encoders.model import Model
from ..nn.loss import softmax

MOST_LOOKS = 16


class Inside(TypedDict):
    picture: NumberTable
    maps: dict[str, NumberTables]  # as /feature-maps names them
    filters: NumberTables  # of the first convolution
    vector: Numbers
    score_weights: NumberTable
    scores: Numbers
    probabilities: Numbers


def look_inside(model: Model, picture: Floats) -> Inside:
    vectors, scores = model.read(picture[None], "vector", "scores")
    maps, weights = model.feature_maps(picture[None]), model.network.weights
    return Inside(
        picture=picture.round(2),
        maps={name: found[0].round(2) for name, found in maps.items()},
        filters=weights["conv1"][:, 0].round(3),
        vector=vectors[0].round(3),
        score_weights=weights["scores"].round(3),
        scores=scores[0].round(3),
        probabilities=softmax(scores)[0].round(4),
    )


def epochs_to_look_at(last: int) -> set[int]:
    """A look is far longer than the rest of a line, so they thin out as the changes slow down."""
    return set((np.geomspace(1, last + 1, MOST_LOOKS).round() - 1).astype(int).tolist())
