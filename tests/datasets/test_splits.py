import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from picturespace.datasets.copies import group_copies
from picturespace.datasets.fingerprints import Fingerprints
from picturespace.datasets.labelled import Labelled
from picturespace.datasets.shapes import draw
from picturespace.datasets.splits import Examples, split
from picturespace.encoders.recipe import COLLECTION_DEFAULTS, Recipe, with_collection_defaults
from picturespace.encoders.training import Training
from picturespace.errors import BadInput
from picturespace.files.archives import File
from picturespace.files.collection import read_collection
from tests.files import makers

COPIES = {
    "the same file": makers.encode,
    "a JPEG": lambda image: makers.encode(image, "JPEG", quality=60),
    "half the size": lambda image: makers.encode(image.reduce(2)),
    "a larger JPEG": lambda image: makers.encode(image.resize((300, 300)), "JPEG"),
}


def noise(**counts):
    names = [kind for kind, count in counts.items() for _ in range(count)]
    return Examples(np.random.default_rng(0).random((len(names), 8, 8)), names)


def originals(look):
    """Forty pictures, no two alike."""
    rng = np.random.default_rng(0)
    if look == "noise":
        return [Image.fromarray(rng.integers(0, 256, (64, 64), np.uint8)) for _ in range(40)]
    return [makers.draw([rng.uniform(0, 100, (5, 2))], (64, 64)) for _ in range(40)]


def decoded(files):
    return read_collection(File.of(f"{n:03}", data) for n, data in enumerate(files)).pictures


@given(st.lists(st.integers(8, 60), min_size=3, max_size=3), st.integers(0, 99))
def test_a_split_is_stratified_and_uses_every_picture_once(counts, seed):
    pictures = noise(**dict(zip("abc", counts, strict=True)))
    data, places = split(pictures, Recipe(picture_seed=seed, withheld=("b",)))
    assert sorted([*places.training, *places.held_out, *places.withheld]) == [*range(sum(counts))]
    assert np.bincount(data.held_out.labels).tolist() == [round(n / 4) for n in counts[::2]]
    assert (data.training.kinds, data.withheld.names()) == (("a", "c"), ["b"] * counts[1])
    np.testing.assert_array_equal(data.held_out.pictures, pictures.pictures[places.held_out])


def test_only_the_pictures_seed_changes_the_split():
    pictures = noise(a=40, b=40)
    usual, reseeded, other = (
        split(pictures, recipe)[1].held_out.tolist()
        for recipe in (Recipe(), Recipe(seed=5, training_size=6), Recipe(picture_seed=3))
    )
    assert usual == reseeded != other


@given(st.permutations(range(40)))
def test_the_order_of_the_pictures_changes_neither_the_split_nor_the_network(order):
    once = noise(a=10, b=10)
    pictures = Examples(np.vstack([once.pictures, once.pictures + 0.01]), [*once.labels] * 2)
    shuffled = Examples(pictures.pictures[order], [pictures.labels[n] for n in order])
    one, other = (Training.on(e, Recipe(kinds=("a", "b"), epochs=1)) for e in (pictures, shuffled))
    assert sorted(order[n] for n in other.split.held_out) == one.split.held_out.tolist()
    np.testing.assert_array_equal(*(t.run().network.weights["scores"] for t in (one, other)))


def test_one_more_picture_moves_at_most_one_other():
    pictures = noise(a=40, b=41)
    fewer = Examples(pictures.pictures[:-1], pictures.labels[:-1])
    before, after = (set(split(e, Recipe())[1].held_out.tolist()) for e in (fewer, pictures))
    assert len((before ^ after) - {80}) <= 1


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("look", ["noise", "scribbles"])
def test_copies_stay_on_one_side_and_a_saved_network_knows_them(look, copy):
    images = originals(look)
    pictures = decoded([*map(makers.encode, images), *map(COPIES[copy], images)])
    labels = ["a", "b"] * 40
    _, places = split(Examples(pictures, labels), Recipe())
    held_out = np.isin(range(80), places.held_out)
    assert (held_out[:40] == held_out[40:]).all()
    assert held_out.sum() == 20

    data, places = split(Examples(pictures[:40], labels[:40]), Recipe())
    seen = Fingerprints.of(data.training, data.held_out).trained_on(pictures[40:])
    assert np.flatnonzero(seen).tolist() == places.training.tolist()


@pytest.mark.parametrize("look", ["noise", "scribbles"])
def test_a_mirrored_or_quarter_turned_picture_is_a_copy(look):
    images, ways = originals(look), list(Image.Transpose)
    turned = [image.transpose(ways[n % len(ways)]) for n, image in enumerate(images)]
    pictures = decoded([*map(makers.encode, images), *map(COPIES["a JPEG"], turned)])
    groups = group_copies(Labelled(pictures, np.arange(80) % 2, ("a", "b")))
    assert groups[:40].tolist() == groups[40:].tolist()
    assert len(set(groups)) == 40

    data, places = split(Examples(pictures[:40], ["a", "b"] * 20), Recipe())
    seen = Fingerprints.of(data.training, data.held_out).trained_on(pictures[40:])
    assert np.flatnonzero(seen).tolist() == places.training.tolist()


def test_a_saved_network_seldom_takes_a_new_picture_for_one_that_it_has_seen():
    """Smooth pictures, as photographs are at this size. They differ widely, but in few ways."""
    coarse = np.random.default_rng(0).integers(0, 256, (600, 4, 4), np.uint8)
    smooth = (Image.fromarray(each).resize((16, 16), Image.Resampling.BICUBIC) for each in coarse)
    pictures = Labelled(np.array(list(smooth)) / 255, np.arange(600) // 2 % 10, tuple("abcdefghij"))
    known = Fingerprints.of(pictures.part(slice(300)), pictures.nothing())
    assert known.trained_on(pictures.pictures[300:]).mean() < 0.02


def test_shapes_that_only_resemble_each_other_are_seldom_taken_for_copies():
    kinds = ["cross", "square", "disc", "bar"]
    groups = group_copies(Labelled.named(draw(kinds, 240, 0), kinds * 60))
    assert len(set(groups)) > 0.85 * 240


def test_frames_of_a_film_are_held_out_in_stretches():
    starts, ends = np.random.default_rng(0).random((2, 2, 1, 8, 8))
    frames = starts + np.linspace(0, 1, 30)[:, None, None] * (ends - starts)
    _, places = split(Examples(frames.reshape(60, 8, 8), ["a"] * 30 + ["b"] * 30), Recipe())
    held_out = np.isin(range(60), places.held_out).reshape(2, 30)
    assert (held_out.any(axis=1) & ~held_out.all(axis=1)).all()
    assert np.count_nonzero(np.diff(held_out)) <= 10


def test_a_supplied_split_is_kept_and_a_kind_without_one_is_drawn():
    pictures = noise(a=12, b=12, c=12)
    pictures.pictures[11] = pictures.pictures[0]  # a training copy of a test picture
    sides = (["test"] * 7 + ["train"] * 5) * 2 + [None] * 12
    _, places = split(Examples(pictures.pictures, pictures.labels, sides), Recipe())
    assert places.held_out[:14].tolist() == [*range(7), *range(12, 19)]
    assert len(places.held_out) == 14 + 3
    assert places.training[:9].tolist() == [*range(7, 11), *range(19, 24)]


def test_a_collection_wholly_inside_a_folder_called_test_is_split_as_usual():
    pictures = noise(a=8, b=8)
    _, places = split(Examples(pictures.pictures, pictures.labels, ["test"] * 16), Recipe())
    assert (len(places.training), len(places.held_out)) == (12, 4)


def test_a_picture_with_no_kind_is_on_neither_side():
    _, places = split(noise(**{"": 3, "a": 4, "b": 4}), Recipe())
    assert sorted([*places.training, *places.held_out, *places.withheld]) == [*range(3, 11)]


def test_a_small_training_size_keeps_every_kind():
    data, _ = split(noise(a=200, b=4, c=8), Recipe(training_size=3))
    assert sorted(data.training.names()) == ["a", "b", "c"]


TWO_KINDS = noise(cat=4, dog=4)


@pytest.mark.parametrize(
    ("pictures", "message"),
    [
        (noise(cat=9), "only “cat”"),
        (noise(cat=9, dog=3), "“dog” has 3 pictures"),
        (Examples(TWO_KINDS.pictures[[0, 1, 2, 3, 4, 4, 4, 4]], TWO_KINDS.labels), "only copies"),
        (Examples(TWO_KINDS.pictures, TWO_KINDS.labels, ["train"] * 4 + ["test"] * 4), "only test"),
    ],
)
def test_too_little_to_learn_from_is_named(pictures, message):
    with pytest.raises(BadInput, match=message):
        split(pictures, Recipe())


def test_stated_fields_beat_the_collection_defaults_even_when_they_are_the_usual_ones():
    recipe = with_collection_defaults(Recipe(standardise=False, seed=4), pictures=40)
    assert (recipe.standardise, recipe.seed) == (False, 4)
    assert recipe.epochs == COLLECTION_DEFAULTS.epochs
