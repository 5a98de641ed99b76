"""Finding a gradient with no calculus: nudge one number each way, and see what changes."""

import numpy as np


def slopes(function, array, step=1e-6):
    """The slope of `function()` by each number of `array`, which is put back afterwards."""
    found = np.zeros(array.shape)
    for at in np.ndindex(array.shape):
        middle = array[at]
        array[at] = middle + step
        up = function()
        array[at] = middle - step
        found[at] = (up - function()) / (2 * step)
        array[at] = middle
    return found
