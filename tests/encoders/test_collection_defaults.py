import numpy as np
import pytest

from picturespace.datasets.splits import Examples
from picturespace.digits.examples import examples
from picturespace.encoders.recipe import Recipe
from picturespace.encoders.training import Training
from picturespace.files.archives import File
from picturespace.files.collection import read_collection
from tests.files.makers import DIGITS, draw, encode, grey_image, on_paper


def held_out_accuracy(files, seeds):
    collection = read_collection(File.of(*file) for file in files)
    examples = Examples(collection.pictures, collection.labels)
    trainings = [Training.on(examples, Recipe(seed=seed)) for seed in range(seeds)]
    data, models = trainings[0].data, (training.run() for training in trainings)
    named = [model.read(data.held_out.pictures, "scores")[0].argmax(axis=1) for model in models]
    return np.mean(np.array(named) == data.held_out.labels)


@pytest.mark.parametrize("name", ["fashion.zip", "hand-drawn-shapes.zip"])
def test_the_defaults_name_three_quarters_of_a_public_collection(data_folder, name):
    data = (data_folder / "picture-folders" / name).read_bytes()
    assert held_out_accuracy([(name, data)], seeds=3) >= 0.75


@pytest.mark.parametrize("dark_ink", [True, False])
def test_the_defaults_learn_ten_kinds_of_tiny_digit_on_either_background(dark_ink):
    counts, labels = examples()
    pictures = np.abs(dark_ink - counts[:200].reshape(-1, 8, 8) / 16)
    files = [(f"{labels[n]}/{n}.png", encode(grey_image(p))) for n, p in enumerate(pictures)]
    assert held_out_accuracy(files, seeds=1) >= 0.9


def test_the_defaults_learn_from_six_drawings_a_kind():
    rng = np.random.default_rng(0)

    def drawing(digit):
        mask = draw(DIGITS[digit], (80, 80), rng.uniform(0.6, 0.8), at=rng.uniform(0.42, 0.58, 2))
        return encode(on_paper(mask.rotate(rng.uniform(-12, 12))))

    files = [(f"{digit}/{n}.png", drawing(digit)) for digit in (0, 2, 7) for n in range(6)]
    assert held_out_accuracy(files, seeds=3) >= 0.85
