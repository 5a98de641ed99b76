"""The linear reader, the one with a hidden layer and the convolutional one, on the same digits."""

from dataclasses import dataclass

from ..arrays import Floats, NumberTable
from ..nn.loss import softmax
from .blocks import moved_right
from .dense import DenseRecipe, digit_split, trained
from .readers import reader


@dataclass
class Compared:
    """Each reader's probabilities, a row a digit."""

    linear: NumberTable
    hidden: NumberTable
    conv: NumberTable


def compare(points: Floats) -> Compared:
    (hidden,) = trained(DenseRecipe()).read(points, "scores")
    return Compared(*map(softmax, (reader("linear")(points), hidden, reader("conv")(points))))


def accuracy_when_moved(blocks: int) -> dict[str, float]:
    """On the digits that none of the three learned from, moved right by this many blocks."""
    points, labels, _ = digit_split().test
    moved = moved_right(points, blocks)
    answers = {name: shares.argmax(axis=1) for name, shares in vars(compare(moved)).items()}
    return {name: float((said == labels).mean()) for name, said in answers.items()}
