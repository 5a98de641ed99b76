"""The network that a request names: stored, cached, trained on demand, or brought as a file."""

import time
from functools import cache
from threading import Lock
from typing import Literal
from weakref import WeakValueDictionary

from cachetools import LRUCache

from ..arrays import Floats
from ..datasets.labelled import Labelled
from ..datasets.selection import Selection
from ..datasets.shape_sets import SET_SIZE, SetName, shape_kinds, shape_set
from ..datasets.shapes import SIDE
from ..digits.readers import conv_model, example_pictures
from ..encoders.encoder import NetworkLayer
from ..encoders.file import NetworkFile
from ..encoders.model import Model
from ..encoders.recipe import Recipe
from ..encoders.reference import STORED, stored_model
from ..encoders.training import Training
from ..errors import NotFound
from ..interface import embed
from ..nn.convnet import LayerName
from ..supervision import reserve
from . import jobs, limits

CACHE_BYTES = 16 << 20


class Network:
    """A recipe is trained only when its `model` is needed, so every refusal can come first."""

    def __init__(self, source: Recipe | Model, digits: Labelled | None = None) -> None:
        self._source, self._digits, self._training = source, digits, Lock()
        self._held_out: Floats | None = None
        if isinstance(source, Recipe):
            self.kinds = shape_kinds(source)[0]
            self.design, self.has_shapes = source.design(SIDE, len(self.kinds)), True
        else:
            self.kinds, self.design = source.kinds, source.design
            self.has_shapes = source.trained_on == "shapes"
        self.has_held_out = self.has_shapes or bool(digits)
        # What names such as "held-out/2" mean. Other networks get the supplied shapes.
        own = source if isinstance(source, Recipe) else source.selection
        self.shapes = own if self.has_shapes else Selection()

    @property
    def model(self) -> Model:
        if isinstance(self._source, Recipe):
            self._train(self._source)
        assert isinstance(self._source, Model)
        return self._source

    def picture_set(self, name: SetName) -> Labelled:
        if not self._digits:
            drawn = 2 * SET_SIZE + (self.shapes.training_size or 0) * (name == "training")
            reserve(name, 16 * drawn * SIDE**2)
            return shape_set(self.shapes, name)
        if name != "held-out":
            raise NotFound(f"pictures: the digit reader has no “{name}” set, only held-out.")
        return self._digits

    def embed(self, pictures: Floats, layer: LayerName) -> Floats:
        return embed(pictures, NetworkLayer(self.model, layer))

    def held_out_vectors(self) -> Floats:
        if self._held_out is None:  # not `cached_property`, whose lock would outlast a turn
            self._held_out = self.embed(self.picture_set("held-out").pictures, "vector")
        return self._held_out

    def size(self) -> int:
        """Roughly the bytes that keeping this takes."""
        return 8 * (sum(self.design.parameters().values()) + SET_SIZE * self.design.width) + 8192

    def _train(self, recipe: Recipe) -> None:
        """Requests for one recipe share one training. If its client leaves, the next does it."""
        job = jobs.current_job()
        limits.check_training(recipe, self.design, recipe.training_size or SET_SIZE)
        while not self._training.acquire(blocking=False):
            job.stand_aside()
            time.sleep(0.02)
            job.checkpoint()
        try:
            if self._source is recipe:
                job.hold(jobs.trainings)
                self._source = Training.on_shapes(recipe).run()
                with _caching:
                    _recent[recipe] = self
        finally:
            self._training.release()


_caching = Lock()
_in_use: WeakValueDictionary[Recipe, Network] = WeakValueDictionary()
_recent: LRUCache[Recipe, Network] = LRUCache(CACHE_BYTES, getsizeof=Network.size)


def find_network(given: Recipe | NetworkFile | Literal["digit-reader"] | None) -> Network:
    if isinstance(given, NetworkFile):
        return Network(given.open())
    if not isinstance(given, Recipe) or given in STORED:
        return _stored(given)
    with _caching:
        return _recent.get(given) or _in_use.setdefault(given, Network(given))


def stated_network(given: Recipe | NetworkFile | Literal["digit-reader"] | None) -> Network | None:
    """For requests that may need none."""
    return None if given is None else find_network(given)


@cache
def _stored(name: Recipe | str | None) -> Network:
    if isinstance(name, str):
        return Network(conv_model(), example_pictures())
    return Network(stored_model(name or Recipe()))
