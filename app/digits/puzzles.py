"""The targets of the digit lesson's challenges."""

import numpy as np

from ..arrays import Floats
from ..nn.linear import LinearReader
from ..nn.loss import softmax


def changes_needed(reader: LinearReader, point: Floats, digit: int, probability: float) -> int:
    """How many blocks must be filled or emptied before the reader names `digit` this surely.

    It takes the best single change each time, so a cleverer player may need fewer.
    """
    for changes in range(len(point) + 1):
        shares = softmax(reader.scores(point))
        if shares.argmax() == digit and shares[digit] >= probability:
            return changes
        one_block = np.eye(len(point), dtype=bool)
        tries = np.vstack([np.where(one_block, ink, point) for ink in (0, 1)])
        point = tries[softmax(reader.scores(tries))[:, digit].argmax()]
    raise ValueError(f"No picture is read as {digit} with probability {probability}.")
