"""The home page's numbers."""

import numpy as np

from ...digits.examples import examples
from ...digits.readers import conv_model, example_pictures


def supplied_digits() -> int:
    return len(examples().labels)


def digit_places() -> bytes:
    """The supplied digits on the sphere, a signed byte a number: every x, y, z, and then label.

    As JSON they would be an eighth of the page.
    """
    (vectors,) = conv_model().read(example_pictures().pictures, "vector")
    places = np.rint(127 * conv_model().sphere.place(vectors))
    return np.vstack([places.T, examples().labels]).astype(np.int8).tobytes()
