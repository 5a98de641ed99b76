"""The lesson's experiments on photographs. Those on supplied ones are answered from the store."""

from base64 import b64decode
from functools import cache

from fastapi import Response

from ...arrays import Colours
from ...errors import BadInput
from ...experiments.fullsize import background, crops, maps, patches, sweep
from ...experiments.fullsize.pictures import square
from ...experiments.fullsize.store import stored, stored_matches
from ...files.photos import read_square
from ..responses import Compressed, to_json
from ..routing import api_router
from ..schemas.fullsize import PatchesRequest, PhotoRequest, SweepRequest

router = api_router("Photographs")


@router.post("/photos/maps")
def feature_maps(body: PhotoRequest) -> maps.Inside:
    """Five of MobileNet's maps at each of five depths, and its vector."""
    return maps.described(stored(f"maps/{body.photo}") if body.photo else maps.measure(_read(body)))


@router.post("/photos/sweep")
def changing(body: SweepRequest) -> sweep.Sweep:
    """The cosine to the unchanged photograph as a change grows, by pixels and by each network."""
    picture, name = _read(body), f"sweep/{body.photo}/{body.change}"
    found = stored(name) if body.photo else sweep.measure(picture, body.change)
    return sweep.described(found, picture, body.change)


@router.post("/photos/patches")
def matching_patches(body: PatchesRequest) -> patches.Matches:
    """The cosine between every patch of one photograph and every patch of another, by DINOv2."""
    first, other = _read(body), body.other or body.photo
    second = square(other) if other and other != body.photo else patches.another_view(first)
    found = (
        stored_matches(body.photo, other)
        if body.photo and other
        else patches.measure(first, second)
    )
    return patches.described(found, first, second)


@router.get("/photos/crops", response_model=crops.Crops)
@cache
def crop_neighbours() -> Response:
    """240 crops of the supplied photographs, with their places and neighbours by three rulers."""
    return Compressed(to_json(crops.neighbours(stored("crops")))).packed()


@router.get("/photos/few-examples")
def few_examples() -> crops.FewExamples:
    """Accuracy on half of those crops, by how many of the others a learner was shown."""
    return crops.few_examples(stored("crops"))


@router.get("/photos/background")
def learned_background() -> background.Background:
    """A reader taught cats on grass and cups on brick, and tested with the grounds swapped."""
    return background.described(stored("background"))


def _read(body: PhotoRequest) -> Colours:
    if body.photo:
        return square(body.photo)
    try:
        data = b64decode(body.image or "", validate=True)
    except ValueError:
        raise BadInput("image: must be a file's bytes in base64.") from None
    try:
        return read_square(data)
    except BadInput as error:
        raise type(error)(f"image: {error}") from None
