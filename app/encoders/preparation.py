"""What is done to every picture on its way into a network, in training and ever after."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ..arrays import Floats
from ..datasets.labelled import Dataset, Labelled
from ..datasets.views import moved
from ..space.neighbours import nearest_other

Paper = Literal["light", "dark"]
STANDARD_SPREAD = 0.25
INK = 0.25  # the share of a picture's strongest mark that counts as part of the drawing
MOST_ENLARGED = 4
MOST_LOST = 0.2  # a step that costs more neighbours than this has hidden what the kinds are
SAMPLE = 600


@dataclass(frozen=True)
class Preparation:
    side: int
    standardise: bool  # give each picture mean 0 and spread 0.25
    light_ink: bool = False  # turn dark marks on light paper into light marks on dark
    crop: bool = False  # enlarge the marks to fill the picture
    # How to make a new drawing like the training pictures. None where that was not recorded.
    paper: Paper | None = None
    extent: float | None = None  # the share of the side that their marks usually span

    @classmethod
    def suited_to(cls, data: Dataset, standardise: bool) -> "Preparation":
        """Drawings are rid of their paper, size and place, unless those tell the kinds apart."""
        sample = data.training.part(slice(SAMPLE))
        pictures = sample.pictures
        chosen = cls(pictures.shape[1], standardise)
        if data.source != "collection":
            return chosen
        marks = pictures - _grounds(pictures)
        chosen = replace(chosen, paper="light" if np.median(_signs(marks)) < 0 else "dark")
        if not (standardise and _are_on_plain_paper(marks)):
            return chosen
        extent = round(float(np.median(_boxes(marks)[1])) / chosen.side, 2)
        chosen = _unless_worse(replace(chosen, light_ink=True), chosen, sample)
        return _unless_worse(replace(chosen, crop=True, extent=extent), chosen, sample)

    def __call__(self, pictures: Floats) -> Floats:
        return self.scale(self.frame(pictures))

    def frame(self, pictures: Floats) -> Floats:
        """The steps that come before any distortion."""
        if not (self.light_ink or self.crop):
            return pictures
        marks = pictures - _grounds(pictures)
        if self.light_ink:
            marks = marks * _signs(marks)
        return _cropped(marks) if self.crop else marks

    def scale(self, pictures: Floats) -> Floats:
        return standardise(pictures) if self.standardise else pictures


def centre(pictures: Floats) -> Floats:
    """Each picture less its mean. A flat picture gives exact zeros, not what rounding leaves."""
    shifted = pictures - pictures[:, :1, :1]
    return np.asarray(shifted - shifted.mean(axis=(1, 2), keepdims=True))


def standardise(pictures: Floats) -> Floats:
    centred = centre(pictures)
    spread = np.sqrt((centred**2).mean(axis=(1, 2), keepdims=True))
    return np.asarray(centred * (STANDARD_SPREAD / np.where(spread > 0, spread, 1)))


def in_middle(pictures: Floats) -> Floats:
    """Moved by whole pixels, so that each one's marks balance at its middle. Noise is left out."""
    side, strength = pictures.shape[1], np.abs(pictures - _grounds(pictures))
    ink = (strength - 0.4 * strength.max(axis=(1, 2), keepdims=True)).clip(0) + 1e-9
    lines = np.stack([ink.sum(axis=2), ink.sum(axis=1)], axis=1)
    middles = lines @ np.arange(side) / lines.sum(axis=2)
    return moved(pictures, np.floor(side / 2 - middles - 0.01).astype(np.int64))


def _borders(pictures: Floats) -> Floats:
    return np.hstack([pictures[:, 0], pictures[:, -1], pictures[:, 1:-1, 0], pictures[:, 1:-1, -1]])


def _grounds(pictures: Floats) -> Floats:
    return np.asarray(np.median(_borders(pictures), axis=1)[:, None, None])


def _signs(marks: Floats) -> Floats:
    """−1 for marks darker than their paper, and 1 for lighter."""
    return np.where(marks.sum(axis=(1, 2), keepdims=True) < 0, -1.0, 1.0)


def _are_on_plain_paper(marks: Floats) -> bool:
    bare = np.abs(_borders(marks)) <= 0.1 * np.abs(marks).max(axis=(1, 2))[:, None]
    return bool(np.mean(bare.mean(axis=1) > 0.6) > 0.8)


def _boxes(marks: Floats) -> tuple[Floats, Floats]:
    """The middle of each picture's marks, as (row, column), and the longer side of their box."""
    strength = np.abs(marks)
    inked = strength >= INK * strength.max(axis=(1, 2), keepdims=True)
    lines = np.stack([inked.any(axis=2), inked.any(axis=1)])
    first, last = lines.argmax(axis=2), marks.shape[1] - 1 - lines[..., ::-1].argmax(axis=2)
    return (first + last) / 2, (last - first).max(axis=0) + 1.0


def _cropped(marks: Floats) -> Floats:
    side, (middles, sizes) = marks.shape[1], _boxes(marks)
    steps = np.clip((sizes + 2) / side, 1 / MOST_ENLARGED, 1)
    sources = middles[..., None] + steps[:, None] * (np.arange(side) - (side - 1) / 2)
    # Each new row mixes the two old rows nearest its source, and each column likewise.
    rows, columns = np.clip(1 - np.abs(sources[..., None] - np.arange(side)), 0, None)
    return np.asarray(rows @ marks @ columns.transpose(0, 2, 1))


def _unless_worse(further: Preparation, before: Preparation, pictures: Labelled) -> Preparation:
    lost = _gathered(before, pictures) - _gathered(further, pictures)
    return before if lost > MOST_LOST else further


def _gathered(prepare: Preparation, pictures: Labelled) -> float:
    """The share of pictures whose nearest, once prepared, is of their own kind."""
    rows = prepare(pictures.pictures).reshape(len(pictures), -1)
    return float(np.mean(pictures.labels[nearest_other(rows, "distance")] == pictures.labels))
