import numpy as np
import pytest

from picturespace.datasets.splits import Examples
from picturespace.encoders.preparation import Preparation
from picturespace.encoders.recipe import Recipe
from picturespace.encoders.training import Training
from picturespace.files.archives import File
from picturespace.files.collection import read_collection
from tests.files.makers import DIGITS, draw, encode, on_paper

PLUS = [[(0, 50), (100, 50)], [(50, 0), (50, 100)]]
RING = [[(50 + 50 * np.cos(turn), 50 + 50 * np.sin(turn)) for turn in np.linspace(0, 6.3, 30)]]
RNG = np.random.default_rng(0)


def drawn(strokes, height=0.75, at=(0.5, 0.5), dark_ink=True):
    shaky = [np.array(stroke) + RNG.normal(0, 3, np.shape(stroke)) for stroke in strokes]
    mask = draw(shaky, (128, 128), height, pen=0.055 / height, at=at)
    file = File.of("1.png", encode(on_paper(mask) if dark_ink else mask))
    return read_collection([file]).pictures[0]


def training(**kinds):
    pictures = [drawn(**look) for look in kinds.values() for _ in range(12)]
    return Training.on(Examples(np.array(pictures), np.repeat([*kinds], 12).tolist()), Recipe())


def test_a_drawing_is_named_whatever_its_paper_size_and_place():
    model = training(ring={"strokes": RING}, plus={"strokes": PLUS}).run()
    assert (model.preparation.paper, model.preparation.extent) == (
        "light",
        pytest.approx(0.85, 0.1),
    )
    looks = [{}, {"dark_ink": False}, {"height": 0.37}, {"height": 0.37, "at": (0.25, 0.7)}]
    for kind, strokes in {"ring": RING, "plus": PLUS}.items():
        (scores,) = model.read(np.array([drawn(strokes, **look) for look in looks]), "scores")
        assert model.names(scores) == [kind] * len(looks)


def test_size_and_paper_are_kept_where_they_are_what_tells_the_kinds_apart():
    left, right = ({"strokes": DIGITS[2], "height": 0.5, "at": (x, 0.5)} for x in (0.25, 0.75))
    assert not training(left=left, right=right).preparation.crop
    papers = training(light={"strokes": RING}, dark={"strokes": RING, "dark_ink": False})
    assert not papers.preparation.light_ink


def test_pictures_that_fill_their_frame_are_only_standardised():
    examples = Examples(RNG.random((20, 16, 16)), ["a", "b"] * 10)
    preparation = Training.on(examples, Recipe()).preparation
    assert (preparation.standardise, preparation.light_ink, preparation.crop) == (
        True,
        False,
        False,
    )


@pytest.mark.parametrize("brightness", [0, 0.3, 1])
def test_a_blank_picture_stays_blank(brightness):
    prepare = Preparation(16, standardise=True, light_ink=True, crop=True)
    assert not prepare(np.full((1, 16, 16), float(brightness))).any()
