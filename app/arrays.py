"""Names for the kinds of array passed around."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import GetPydanticSchema

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Singles = NDArray[np.float32]
Colours = NDArray[np.uint8]  # (row, column, 3): red, green and blue from 0 to 255


def written_as(form: Any) -> GetPydanticSchema:
    """Tells the API's documentation what a value looks like in JSON, where NaN is null."""
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(form))


# Results that the API hands on as they are. A `Real` may be undefined.
Real = Annotated[float, written_as(float | None)]
Reals = Annotated[Floats, written_as(list[float | None])]
RealTable = Annotated[Floats, written_as(list[list[float | None]])]
Numbers = Annotated[Floats, written_as(list[float])]
NumberTable = Annotated[Floats, written_as(list[list[float]])]
NumberTables = Annotated[Floats, written_as(list[list[list[float]]])]
Counts = Annotated[Ints, written_as(list[int])]
CountTable = Annotated[Ints, written_as(list[list[int]])]
