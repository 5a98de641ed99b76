"""The supplied photographs, and varied crops of them for a newcomer to teach with."""

from dataclasses import dataclass
from io import BytesIO
from zipfile import ZipFile

import numpy as np
from PIL import Image, ImageEnhance, ImageOps

from ..files.photos import SIDE
from ..store import MODELS

CROPS = 24  # of each
SUBJECTS = {"astronaut": (0.45, 0.25)}  # across and down, for one that is not in the middle
NOTE = (
    "Each kind is crops of one photograph, turned, relit and recoloured. That is far easier than "
    "telling real cats from real rockets, so try photographs of your own next."
)


@dataclass(frozen=True)
class Photograph:
    name: str
    credit: str
    taught: bool  # the others are there to try on a reader that has never seen their like

    def read(self) -> bytes:
        return (MODELS / "photographs" / f"{self.name}.jpg").read_bytes()


PHOTOGRAPHS = {
    each.name: each
    for each in (
        Photograph("cat", "Stefan van der Walt, CC0", True),
        Photograph("coffee", "Rachel Michetti, courtesy of Pikolo Espresso Bar, CC0", True),
        Photograph("astronaut", "Eileen Collins, by NASA, public domain", True),
        Photograph("rocket", "SpaceX, public domain", True),
        Photograph("brick", "CC0Textures, CC0", False),
        Photograph("grass", "linolafett on DeviantArt, CC0", False),
        Photograph("gravel", "CC0Textures, CC0", False),
        Photograph("galaxies", "The Hubble eXtreme Deep Field, by NASA, public domain", False),
    )
}


def zip_of_crops() -> bytes:
    """A folder for each photograph that is taught."""
    rng = np.random.default_rng(0)
    with ZipFile(zipped := BytesIO(), "w") as archive:
        for each in PHOTOGRAPHS.values():
            image = Image.open(BytesIO(each.read()))
            for n in range(CROPS * each.taught):
                crop = varied_crop(image, SUBJECTS.get(each.name, (0.5, 0.5)), rng)
                crop.save(file := BytesIO(), "JPEG", quality=80)
                archive.writestr(f"{each.name}/crop-{n + 1:02}.jpg", file.getvalue())
    return zipped.getvalue()


def varied_crop(
    image: Image.Image, subject: tuple[float, float], rng: np.random.Generator
) -> Image.Image:
    angle = rng.uniform(-0.3, 0.3)
    cos, sin = np.cos(angle), np.sin(angle)
    reach = rng.uniform(0.5, 1) * min(image.size) / 2  # from its middle to its furthest row
    size = np.array(image.size)
    middle = (size * subject + reach * rng.uniform(-0.5, 0.5, 2)).clip(reach, size - reach)
    turn = np.array([[cos, -sin], [sin, cos]]) * 2 * reach / (cos + abs(sin)) / SIDE
    affine = np.column_stack([turn, middle - turn @ [SIDE / 2, SIDE / 2]]).ravel().tolist()
    crop = image.transform((SIDE, SIDE), Image.Transform.AFFINE, affine, Image.Resampling.BICUBIC)
    crop = ImageOps.mirror(crop) if rng.random() < 0.5 else crop
    crop = ImageEnhance.Color(crop).enhance(rng.uniform(0.3, 1.3))
    light = rng.uniform(0.65, 1.3) * rng.uniform(0.9, 1.1, 3)
    return Image.fromarray((np.asarray(crop) * light).clip(0, 255).astype(np.uint8))
