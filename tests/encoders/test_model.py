import numpy as np

from picturespace.datasets.shape_sets import shape_set
from picturespace.encoders.familiar import Familiar
from picturespace.encoders.recipe import Recipe
from picturespace.encoders.training import Training


def test_the_shapes_styles_are_found_once_for_each_network(monkeypatch):
    found, find = [], Familiar.of_layer
    monkeypatch.setattr(Familiar, "of_layer", lambda *given: found.append(given) or find(*given))
    recipe = Recipe(seed=77, epochs=1)
    model, same = (Training.on_shapes(recipe).run() for _ in range(2))
    pictures = np.array([shape_set(recipe, "training").pictures[0], np.indices((16, 16))[0] % 2])
    assert model.unlike(pictures).tolist() == same.unlike(pictures).tolist() == [False, True]
    assert len(found) == 1
    model.untrained().unlike(pictures)
    assert len(found) == 2
