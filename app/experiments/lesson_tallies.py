"""What “Inside a network” claims, measured on many trainings. `picturespace train` stores it."""

from functools import cache
from itertools import combinations

import numpy as np

from ..arrays import Floats
from ..digits.comparing import accuracy_when_moved
from ..digits.dense import DenseRecipe, digit_split, trained
from ..nn.linear import LinearReader
from ..store import stored_json
from .hidden_layer import switch_off
from .overfitting import TRAINING, Course, study_and_mark
from .peeking import contest
from .square import PatternName, learn_points, patterns

SEEDS = 20
FILE = "twenty-seeds"
# Each is a pattern, its hidden neurons, and whether they have ReLU.
SQUARES: list[tuple[PatternName, int, bool]] = [
    ("alike", 2, True),
    ("alike", 4, True),
    ("alike", 4, False),
    ("ring", 2, True),
    ("ring", 4, True),
    ("spiral", 4, True),
    ("spiral", 8, True),
]
WIDTHS = (1, 2, 4, 8, 12)
SIZES = (10, 20, 50, 100, 200, 500, TRAINING)
COURSES = {str(size): Course(examples=size) for size in SIZES} | {
    "nonsense": Course(examples=50, shuffled=1),
    "noisy": Course(examples=200, shuffled=0.4),
    "distorted": Course(examples=50, distort=0.7),
}
PRUNED, PRUNING = 4, DenseRecipe(hidden=12)
MOVES = (-1, 0, 1)  # blocks to the right


def measure(seed: int) -> dict[str, float]:
    """Nearly all are shares read right."""
    found: dict[str, float] = {}
    for name, hidden, relu in SQUARES:
        *_, end = learn_points(patterns()[name], [hidden], relu, seed)
        share = end.right / len(patterns()[name].labels)
        found[f"{name} {hidden}{'' if relu else ' straight'}"] = share

    for hidden in WIDTHS:
        marks = switch_off(trained(DenseRecipe(hidden=hidden, seed=seed)), [])
        found[f"digits {hidden}"] = marks.right.sum() / marks.count.sum()
    recipe = DenseRecipe(seed=seed)
    damages = [switch_off(trained(recipe), [neuron]) for neuron in range(recipe.hidden)]
    falls = np.array([(each.before - each.right) / each.count for each in damages])
    found["worst fall"] = np.median(falls.max(axis=1))
    found["digits hurt"] = np.median((falls > 0.1).sum(axis=1))
    found["digits spared"] = np.median((falls < 0.05).sum(axis=1))

    for label, course in COURSES.items():
        epochs = list(study_and_mark(course.model_copy(update={"seed": seed})))
        for part in ("training", "test", "moved"):
            mark = getattr(epochs[-1], part)
            found[f"{label} {part}"] = mark.right / mark.count
        if label == "noisy":
            best = max(epochs, key=lambda epoch: epoch.validation.right if epoch.validation else 0)
            found["stopped test"] = best.test.right / best.test.count
            found["stopped at"] = best.epoch

    entries = contest(seed)
    winner = entries.quiz_right.argmax()
    found["winner quiz"] = entries.quiz_right[winner] / len(entries.quiz)
    found["winner fresh"] = entries.fresh_right[winner] / entries.fresh_count
    return {name: round(float(value), 4) for name, value in found.items()}


def measure_once() -> dict[str, float]:
    """What no seed changes: ten plain stencils, the best pruning, and marks on moved digits."""
    training, test = digit_split()
    scores = LinearReader.fit(training.points, training.labels).scores(test.points)
    cuts = combinations(range(PRUNING.hidden), PRUNED)
    pruned = max(int(switch_off(trained(PRUNING), off).right.sum()) for off in cuts)
    return {
        "linear": float((scores.argmax(axis=1) == test.labels).mean()),
        "pruned": pruned / len(test.labels),
        **{
            f"{reader} moved {blocks}": share
            for blocks in MOVES
            for reader, share in accuracy_when_moved(blocks).items()
        },
    }


@cache
def stored_tallies() -> dict[str, Floats]:
    """Each measurement by name, with a value for each seed if it has seeds."""
    stored = stored_json(FILE)
    seeds = {name: [seed[name] for seed in stored["seeds"]] for name in stored["seeds"][0]}
    return {name: np.array(values) for name, values in (seeds | stored["once"]).items()}
