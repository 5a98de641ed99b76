"""Sliding a filter over a digit, and what a reader gains by it."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Numbers, NumberTable
from ...digits.blocks import SIDE, as_point
from ...digits.comparing import Compared, compare
from ...digits.conv import conv_reader
from ...digits.filters import Filtered, apply_filter
from ..routing import api_router
from ..schemas.gradients import CompareRequest, FilterRequest

router = api_router("Digits")


@router.post("/digits/filter")
def slide_a_filter(body: FilterRequest) -> Filtered:
    """A filter's feature map, with zeros beyond the edge; then ReLU; then 2×2 pooling, twice."""
    return apply_filter(body.bitmap.reshape(SIDE, SIDE), body.filter)


@dataclass
class Filters:
    weights: NumberTable
    biases: Numbers


@router.get("/digits/filters")
def learned_filters() -> Filters:
    """The first 64 filters of the convolutional reader, nine weights each."""
    weights = conv_reader().weights
    return Filters(weights["conv1"].reshape(-1, 9).round(5), weights["conv1_bias"].round(5))


@router.post("/digits/compare")
def three_readers(body: CompareRequest) -> Compared:
    """Read a list of `counts` with the linear, the hidden-layer and the convolutional reader."""
    return compare(as_point(np.array(body.counts)))
