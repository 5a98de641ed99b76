"""The lesson's experiments on photographs. Those on supplied ones are answered from the store."""

from base64 import b64decode
from functools import cache

from fastapi import Response

from ...arrays import Colours
from ...errors import BadInput
from ...experiments.fullsize import background, crops, maps, patches, sweep
from ...experiments.fullsize.pictures import Subject, contact_sheet, square
from ...experiments.fullsize.store import stored, stored_matches
from ...files.photos import SIDE, read_square
from ..responses import Compressed, to_json
from ..routing import api_router
from ..schemas.fullsize import PatchesRequest, PhotoRequest, SweepRequest

router = api_router("Photographs")


class Avif(Response):
    media_type = "image/avif"


@router.get("/photos/squares/{name}", response_class=Avif)
@cache
def middle_square(name: Subject, small: bool = False) -> Avif:
    """What the networks see of a supplied photograph, 224 pixels wide; or, if `small`, 112."""
    side, quality = (SIDE // 2, 55) if small else (SIDE, 75)
    return Avif(contact_sheet([square(name)], 1, side, quality).tobytes())


@router.post("/photos/maps", response_model=maps.Inside)
def feature_maps(body: PhotoRequest) -> maps.Inside | Response:
    """Five of MobileNet's maps at each of five depths, and its vector."""
    return _stored_maps(body.photo) if body.photo else maps.described(maps.measure(_read(body)))


@cache
def _stored_maps(photo: Subject) -> Response:
    return _packed(maps.described(stored(f"maps/{photo}")))


@router.post("/photos/sweep")
def changing(body: SweepRequest) -> sweep.Sweep:
    """The cosine to the unchanged photograph as a change grows, by pixels and by each network."""
    if body.photo:
        return _stored_sweep(body.photo, body.change)
    picture = _read(body)
    return sweep.described(sweep.measure(picture, body.change), picture, body.change)


@cache
def _stored_sweep(photo: Subject, change: sweep.Change) -> sweep.Sweep:
    return sweep.described(stored(f"sweep/{photo}/{change}"), square(photo), change)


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
    return patches.described(found, second, body.patch)


@router.get("/photos/crops", response_model=crops.Crops)
@cache
def crop_neighbours() -> Response:
    """240 crops of the supplied photographs, with their places and neighbours by three rulers."""
    return _packed(crops.neighbours(stored("crops")))


@router.get("/photos/few-examples")
def few_examples() -> crops.FewExamples:
    """Accuracy on half of those crops, by how many of the others a learner was shown."""
    return crops.few_examples(stored("crops"))


@router.get("/photos/background")
def learned_background() -> background.Background:
    """A reader taught cats on grass and cups on brick, and tested with the grounds swapped."""
    return background.described(stored("background"))


def _packed(answer: object) -> Response:
    return Compressed(to_json(answer)).packed()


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
