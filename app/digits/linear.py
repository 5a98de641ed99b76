"""The first lesson's reader: ten dot products and ten biases."""

from functools import cache

from ..nn.linear import LinearReader
from ..store import stored_arrays

DIGITS = 10


@cache
def linear_reader() -> LinearReader:
    return LinearReader(**stored_arrays("linear-reader"))
