"""A network ready for use: its weights with its kinds, its preparation and its sphere."""

from dataclasses import dataclass, replace
from hashlib import blake2b
from threading import Lock

from cachetools import LRUCache, cached

from ..arrays import Bools, Floats
from ..datasets.fingerprints import Fingerprints
from ..datasets.labelled import Labelled, Source
from ..datasets.selection import Selection
from ..datasets.shape_sets import SET_SIZE, shape_set
from ..nn.convnet import ConvNet, Design, LayerName
from ..space.sphere import Sphere
from .familiar import STRICTEST, STRICTEST_SHAPES, Familiar
from .preparation import Preparation, centre, in_middle
from .recipe import Hyperparameters


@dataclass(frozen=True, eq=False)
class Model:
    network: ConvNet
    kinds: tuple[str, ...]
    preparation: Preparation
    recipe: Hyperparameters  # a whole `Recipe`, where one chose its pictures too
    trained_on: Source
    sphere: Sphere  # fitted to the vectors of the pictures held out from its training
    fingerprints: Fingerprints | None = None  # shapes need none, and format 1 has none
    familiar: Familiar | None = None  # likewise

    @property
    def design(self) -> Design:
        return self.network.design

    @property
    def side(self) -> int:
        return self.preparation.side

    @property
    def selection(self) -> Selection:
        return self.recipe if isinstance(self.recipe, Selection) else Selection()

    def read(self, pictures: Floats, *layers: LayerName) -> list[Floats]:
        """The numbers at each of the given layers, a row a picture."""
        return self.network.read(self.preparation(pictures), *layers)

    def names(self, scores: Floats) -> list[str]:
        """The kind with the highest score, for each picture."""
        return [self.kinds[best] for best in scores.argmax(axis=1).tolist()]

    def familiar_with(self, taught: Labelled) -> Familiar:
        strictest = STRICTEST_SHAPES if self.trained_on == "shapes" else STRICTEST
        return Familiar.of_layer(self._layout(taught.pictures), taught.labels, strictest)

    def unlike(self, pictures: Floats) -> Bools | None:
        """Whether each is unlike any that were taught. None if its file has no record of those."""
        familiar = _familiar_shapes(self) if self.trained_on == "shapes" else self.familiar
        return familiar.unlike(self._layout(pictures)) if familiar else None

    def _layout(self, pictures: Floats) -> Floats:
        """The flat layer, with each map less its mean, as every picture lights all maps a little.

        The vector would not do: it keeps only what parts the kinds, so any picture's is like one.
        """
        # A shape may lie anywhere, so it is compared in the middle.
        placed = in_middle(pictures) if self.trained_on == "shapes" else pictures
        (maps,) = self.network.read(self.preparation(placed), "conv2")
        return centre(maps.reshape(-1, *maps.shape[2:])).reshape(len(pictures), -1)

    def untrained(self) -> "Model":
        """The same design at the weights its training began from."""
        return replace(self, network=ConvNet.untrained(self.design, self.recipe.seed))

    def feature_maps(self, pictures: Floats) -> dict[str, Floats]:
        return self.network.feature_maps(self.preparation(pictures))


def _contents(model: Model) -> object:
    """A network that comes as a file is a new object in every request."""
    weights = b"".join(array.tobytes() for array in model.network.weights.values())
    return model.design, model.selection, model.preparation, blake2b(weights).digest()


@cached(LRUCache(16), key=_contents, lock=Lock())
def _familiar_shapes(model: Model) -> Familiar:
    """Shapes need no record, as the recipe draws them again."""
    size = min(model.selection.training_size or SET_SIZE, SET_SIZE)
    first = model.selection.model_copy(update={"training_size": size})
    return model.familiar_with(shape_set(first, "training"))
