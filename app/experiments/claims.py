"""The vector lesson's claims, in a form that any training can be checked against."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ..encoders.recipe import Recipe
from ..encoders.training import Training
from ..store import stored_json
from .study import Study, study

FILE = "hundred-seeds"
Measurements = dict[str, float]

MEASUREMENTS = {
    "accuracy": "Held-out accuracy",
    "vector": "Own kind found by the vector",
    "flat": "Own kind found by the flat layer",
    "scores": "Own kind found by the scores",
    "pixel_distance": "Own kind found by pixel distance",
    "pixel_centred": "Own kind found by mean-subtracted pixels",
    "pixel_best": "Own kind found by the best pixel ruler",
    "untrained_vector": "Own kind found by the untrained vector",
    "untrained_flat": "Own kind found by the untrained flat layer",
    "gap": "The vector's cosine gap",
    "kept": "Spread kept by the sphere",
    "withheld_flat": "Withheld kind found by the flat layer",
    "withheld_vector": "Withheld kind found by the vector",
    "withheld_scores": "Withheld kind found by the scores",
    "withheld_pixel_distance": "Withheld kind found by pixel distance",
    "withheld_pixel_centred": "Withheld kind found by mean-subtracted pixels",
    "black_bar": "Probability that black is a bar",
    "black_rival": "Probability of black's best other name",
}


@dataclass(frozen=True)
class Claim:
    text: str
    above: list[tuple[str, str]]  # it holds when, in every pair, the first measurement is larger

    def holds(self, measured: Measurements) -> bool | None:
        """None where the claim does not apply, such as one about bars when none are taught."""
        if not all(name in measured for pair in self.above for name in pair):
            return None
        return all(measured[larger] > measured[smaller] for larger, smaller in self.above)


CLAIMS = {
    "beats_pixels": Claim(
        "The trained vector finds its own kind more often than the best pixel ruler",
        [("vector", "pixel_best")],
    ),
    "untrained_loses": Claim(
        "The untrained vector finds its own kind less often than pixel distance",
        [("pixel_distance", "untrained_vector")],
    ),
    "random_filters_help": Claim(
        "The untrained flat layer finds its own kind more often than pixel distance",
        [("untrained_flat", "pixel_distance")],
    ),
    "random_filters_trail": Claim(
        "The untrained flat layer finds its own kind less often than mean-subtracted pixels",
        [("pixel_centred", "untrained_flat")],
    ),
    "flat_beats_vector": Claim(
        "The trained flat layer finds its own kind more often than the vector",
        [("flat", "vector")],
    ),
    "scores_last": Claim(
        "The scores come strictly last of the three layers",
        [("flat", "scores"), ("vector", "scores")],
    ),
    "deeper_forgets": Claim(
        "Each deeper layer gathers strictly fewer of a withheld kind",
        [("withheld_flat", "withheld_vector"), ("withheld_vector", "withheld_scores")],
    ),
    "pixels_gather_more": Claim(
        "Pixel distance gathers more of a withheld kind than the vector",
        [("withheld_pixel_distance", "withheld_vector")],
    ),
    "centred_gather_more": Claim(
        "Mean-subtracted pixels gather more of a withheld kind than the vector",
        [("withheld_pixel_centred", "withheld_vector")],
    ),
    "black_is_bar": Claim("An all-black picture is named a bar", [("black_bar", "black_rival")]),
}


def summarise(study: Study) -> Measurements:
    """Those of `MEASUREMENTS` that the study defines."""
    assert study.untrained and study.taught and study.blanks  # noqa: PT018 (it has a network)
    measured: Measurements = {name: ruler.found or 0 for name, ruler in study.rulers.items()}
    measured["pixel_best"] = max(n for name, n in measured.items() if name.startswith("pixel"))
    measured |= {f"untrained_{name}": by.found or 0 for name, by in study.untrained.rulers.items()}
    measured |= {"accuracy": study.accuracy, "kept": study.sphere.kept}
    measured["gap"] = study.rulers["vector"].gap
    if study.withheld:
        measured |= {f"withheld_{name}": by.found for name, by in study.withheld.rulers.items()}
    if "bar" in study.taught:
        black = study.blanks[0].probabilities.tolist()
        measured["black_bar"] = black.pop(study.taught.index("bar"))
        measured["black_rival"] = max(black)
    return {
        name: measured[name] for name in MEASUREMENTS if not np.isnan(measured.get(name, np.nan))
    }


def verdicts(measured: Measurements) -> dict[str, bool | None]:
    return {name: claim.holds(measured) for name, claim in CLAIMS.items()}


def measure_seed(seed: int) -> Measurements:
    training = Training.on_shapes(Recipe(seed=seed))
    found = summarise(study(training.run(), training.data.held_out, training.data.withheld))
    return {name: round(value, 6) for name, value in found.items()}


@cache
def hundred_seeds() -> list[Measurements]:
    """The reference recipe's measurements under weight seeds 0 to 99."""
    seeds: list[Measurements] = stored_json(FILE)
    return seeds


@dataclass
class Checked:
    text: str
    above: list[tuple[str, str]]  # it holds when, in every pair, the first measurement is larger
    holds: list[bool | None]  # by seed


@dataclass
class Tally:
    claims: dict[str, Checked]
    titles: dict[str, str]
    measurements: dict[str, list[float]]  # by seed


def tally() -> Tally:
    """Every claim, checked on each of the hundred seeds."""
    seeds = hundred_seeds()
    checked = {
        name: Checked(claim.text, claim.above, [claim.holds(seed) for seed in seeds])
        for name, claim in CLAIMS.items()
    }
    measured = {name: [seed[name] for seed in seeds] for name in MEASUREMENTS}
    return Tally(checked, MEASUREMENTS, measured)
