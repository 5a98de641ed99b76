"""The few directions in which many wide vectors spread most, found without finding them all."""

import numpy as np

from ..arrays import Floats
from ..supervision import checkpoint

SPARE = 8  # directions followed beyond those wanted, which makes those settle sooner


def principal_axes(rows: Floats, count: int, rounds: int) -> tuple[Floats, Floats]:
    """Up to `count` axes of centred rows, and the root of the summed squares along each.

    Multiplying any directions by the rows and back turns them towards the widest spread.
    """
    start = np.random.default_rng(0).normal(size=(rows.shape[1], count + SPARE))
    sketch = rows @ start.astype(rows.dtype)
    for _ in range(rounds):
        checkpoint()
        sketch = rows @ (rows.T @ np.linalg.qr(sketch)[0])
    _, spreads, axes = np.linalg.svd(np.linalg.qr(sketch)[0].T @ rows, full_matrices=False)
    return axes[:count], spreads[:count]
