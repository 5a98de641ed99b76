"""Whether a reader works, as numbers and as a sentence, and what to try when it does not."""

from dataclasses import dataclass

import numpy as np

from ..arrays import CountTable, Ints, Real
from ..encoders.names import EncoderName
from ..encoders.teaching import Answers, Teaching, kinds_problem
from ..space.neighbours import confusion
from ..space.vectors import NOBODY
from ..wording import counted, percent, quoted

WORKS, MOSTLY = 0.9, 0.75
FEW = 10  # pictures of a kind, or tests in all, from which little can be told
VARY = "from another angle, in another place or of another example"


@dataclass
class Verdict:
    tested: int
    right: int
    accuracy: Real
    chance: Real  # of always naming the commonest kind
    pixels: Real  # the same test, of a reader of `colours`
    confusion: CountTable  # how many of each kind (row) got each name (column)
    untested: list[str]  # kinds with too little variety to be tested
    verdict: str
    advice: str | None


def judge(teaching: Teaching, encoder: EncoderName, answers: Answers) -> Verdict:
    kinds, labels = teaching.kinds, teaching.labels
    table = confusion(labels, answers.named, len(kinds))
    tested, right = int(table.sum()), int(table.trace())
    groups = [teaching.folds.groups[labels[teaching.known] == n] for n in range(len(kinds))]
    untested = [kind for kind, own in zip(kinds, groups, strict=True) if len(set(own)) < 2]
    variety = (
        f"{quoted(untested)} {'has' if len(untested) == 1 else 'have'} too little variety to be "
        "tested: the pictures are all one recording, or copies of one."
    )
    if not tested:
        problem = kinds_problem(kinds)
        said = problem or "It is trained, but it cannot be tested yet."
        advice = f"Add pictures {VARY}."
        advice = "Add another kind." if problem else f"{variety} {advice}" if untested else advice
        return Verdict(0, 0, np.nan, np.nan, np.nan, table, untested, said, advice)

    by_pixels = answers if encoder == "colours" else teaching.answers("colours")
    pixels = np.count_nonzero((by_pixels.named == labels) & (labels != NOBODY)) / tested
    accuracy, chance = right / tested, int(table.sum(axis=1).max()) / tested
    said = in_words(right, tested, chance, np.nan if encoder == "colours" else pixels)
    sizes = np.bincount(labels[teaching.known[teaching.folds.taught]])
    suggestion = (
        f"{variety} Add some {VARY}."
        if untested
        else _advice(kinds, table, sizes, encoder)
        if accuracy < WORKS or tested < FEW
        else None
    )
    return Verdict(tested, right, accuracy, chance, pixels, table, untested, said, suggestion)


def in_words(right: int, tested: int, chance: float, pixels: float) -> str:
    accuracy = right / tested
    beside = f"guessing gets {_percent(chance)}"
    beside += "" if np.isnan(pixels) else f" and pixels alone {_percent(pixels)}"
    return (
        f"{_judgement(accuracy, chance, tested)}: it names {right:,} of "
        f"{counted(tested, 'unseen picture')} rightly ({_percent(accuracy)}), where {beside}."
    )


def _percent(share: float) -> str:
    """100% only where nothing was wrong."""
    return percent(share if share == 1 else min(share, 0.99), decimals=0)


def _judgement(accuracy: float, chance: float, tested: int) -> str:
    if tested < FEW:
        return "It is too early to tell"
    # Luck alone strays this far above chance about one time in twenty.
    if accuracy <= chance + 1.645 * np.sqrt(chance * (1 - chance) / tested):
        return "It does no better than guessing"
    if accuracy >= MOSTLY:
        return "It works" if accuracy >= WORKS else "It mostly works"
    return "It is often wrong"


def _advice(kinds: tuple[str, ...], table: Ints, sizes: Ints, encoder: EncoderName) -> str:
    if encoder == "colours":
        return "Pixels change with every shift and shadow. Try a pretrained network."
    if scarce := [kind for kind, size in zip(kinds, sizes, strict=True) if size < FEW]:
        return f"Add more pictures of {quoted(scarce)}: about twenty of a kind is a good start."
    mixed = np.triu(table + table.T, 1)
    if not mixed.any():
        return f"Add pictures {VARY}."
    first, second = np.unravel_index(mixed.argmax(), mixed.shape)
    return (
        f"It mixes up “{kinds[first]}” and “{kinds[second]}” most. Look at its mistakes, then add "
        "pictures that show the difference, or merge the two."
    )
