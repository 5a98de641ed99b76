"""Requests about uploaded files."""

from typing import Annotated

from pydantic import Field

from ...files.listing import LONGEST_PATH, MOST_TABLES
from ...files.tables import LARGEST_TABLE
from ...strict import MOST_PICTURES, Strict, several
from .base import examples

Path = Annotated[str, Field(max_length=LONGEST_PATH)]


class GivenTable(Strict):
    path: Path
    text: Annotated[str, Field(max_length=LARGEST_TABLE)]


class LayoutRequest(Strict):
    model_config = examples({"paths": ["pets/cat/1.png", "pets/dog/1.png", "pets/cover.png"]})
    paths: Annotated[list[Path], several(0, MOST_PICTURES)]
    tables: Annotated[tuple[GivenTable, ...], several(0, MOST_TABLES)] = ()
