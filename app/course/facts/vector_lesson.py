"""The numbers in the vector lesson's text."""

from functools import cache
from typing import Any

import numpy as np

from ...datasets.shape_sets import shape_data
from ...encoders.recipe import Recipe
from ...encoders.reference import SEEDS, stored_model
from ...experiments.claims import CLAIMS, hundred_seeds
from ...experiments.edge_cases import size_gaps
from ...experiments.study import agreement, study
from ...nn.convnet import Design
from ...nn.loss import softmax
from ...space.cosines import cosines, distances, lengths


@cache
def vectors() -> dict[str, Any]:
    data = shape_data(Recipe())
    held_out, models = data.held_out, [stored_model(Recipe(seed=seed)) for seed in SEEDS]
    rows = [model.read(held_out.pictures, "vector")[0] for model in models]
    pixels = held_out.pictures[:4].reshape(4, -1)
    (scores,) = models[0].read(held_out.pictures[:4], "scores")
    (ring_scores,) = models[0].read(data.withheld.pictures[:1], "scores")
    return {
        "studies": [study(model, held_out, data.withheld, data.training) for model in models],
        "agreements": [agreement(rows[0], other, held_out.labels) for other in rows[1:]],
        "training": len(data.training),
        "recipe": Recipe(),
        "widths": models[0].network.design.widths(),
        "four": {
            "probabilities": softmax(scores),
            "lengths": lengths(rows[0][:4]),
            "dots": rows[0][:4] @ rows[0][:4].T,
            "cosines": cosines(rows[0][:4], rows[0][:4]),
            "distances": distances(pixels, pixels),
        },
        "first_ring": softmax(ring_scores[0]),
        "other_size": Design(side=20).widths()["flat"],
        "size_gaps": size_gaps(held_out, rows[0]),
    }


@cache
def outline() -> dict[str, Any]:
    """What the vector lesson's first figure needs to know before it asks anything."""
    data = shape_data(Recipe())
    everything = data.held_out.plus(data.withheld)
    return {
        "count": len(data.held_out),
        "kinds": everything.kinds,
        "taught": data.held_out.kinds,
        "labels": everything.labels.tolist(),
    }


def degrees(cosine: float) -> float:
    return float(np.degrees(np.arccos(cosine)))


def claim(name: str) -> dict[str, Any]:
    seeds = hundred_seeds()
    held = sum(bool(CLAIMS[name].holds(seed)) for seed in seeds)
    return {"text": CLAIMS[name].text, "held": held, "of": len(seeds)}
