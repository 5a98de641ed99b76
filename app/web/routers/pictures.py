"""The supplied pictures."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from fastapi import Path, Request, Response

from ...arrays import NumberTables
from ...errors import NotFound
from ..endpoint import api_router
from ..lanes import light
from ..networks import reference
from ..replies import Reply, to_json
from ..schemas.networks import PicturesAsk

router = api_router("Pictures")
SUPPLIED = ["training", "held-out", "rings"]


@dataclass
class PictureSet:
    pictures: NumberTables
    labels: list[str]


@router.get("/pictures/{set}", response_model=PictureSet)
async def picture_set(
    request: Request, name: Annotated[str, Path(alias="set", json_schema_extra={"enum": SUPPLIED})]
) -> Response:
    """A whole set of shape pictures, with each one's kind."""
    if name not in SUPPLIED:
        raise NotFound(f"set: there is no “{name[:40]}”; the sets are {', '.join(SUPPLIED)}.")
    return (await light.run(lambda: _picture_set(name))).to(request)


@cache
def _picture_set(name: str) -> Reply:
    found = reference().picture_set(name)
    return Reply(to_json(PictureSet(found.pictures, found.names()))).packed()


@dataclass
class Rows:
    pictures: NumberTables


@router.post("/pictures")
def rows(ask: PicturesAsk) -> Rows:
    """The rows of named or made pictures."""
    return Rows(ask.arrays())
