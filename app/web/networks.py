"""The network that a request names: stored, cached, trained on demand, or brought as a file."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from cachetools import LRUCache

from ..arrays import Floats
from ..datasets.labelled import Labelled
from ..datasets.shape_sets import SET_SIZE, has_supplied_pictures, rings, shape_data, shape_kinds
from ..datasets.shapes import SIDE
from ..digits.readers import conv_model, example_pictures
from ..encoders.file import NetworkFile
from ..encoders.model import Model
from ..encoders.recipe import Recipe
from ..encoders.reference import STORED, stored_model
from ..encoders.training import teach_in_steps
from ..errors import BadInput, NotFound
from . import lanes, limits
from .schemas.ask import Gone

SetName = Literal["training", "held-out", "rings", "withheld"]
DigitReader = Literal["digit-reader"]
CACHE_BYTES = 16 << 20
REFERENCE = Recipe()


@dataclass(eq=False)
class Loaded:
    """A model with the pictures that names such as "held-out/2" mean for it."""

    model: Model
    digits: Labelled | None = None

    @property
    def shapes(self) -> Recipe:
        """A recipe that changes the shapes has its own. Everything else gets the supplied ones."""
        return self.model.recipe if self.model.trained_on == "shapes" else REFERENCE

    @property
    def largest_set(self) -> int:
        return len(self.digits) if self.digits else max(self.shapes.training_size or 0, SET_SIZE)

    @cached_property
    def drawing(self) -> float:
        """The seconds that drawing its pictures may take. The supplied ones are stored."""
        return 0 if has_supplied_pictures(self.shapes) else 4e-5 * (3 * SET_SIZE + self.largest_set)

    def picture_set(self, name: str) -> Labelled:
        if self.digits:
            if name != "held-out":
                raise NotFound(f"pictures: the digit reader has no “{name}” set, only held-out.")
            return self.digits
        if name == "rings":
            return rings(self.shapes)
        data = shape_data(self.shapes)
        sets = {"training": data.training, "held-out": data.held_out, "withheld": data.withheld}
        return sets[name]

    @cached_property
    def held_out_vectors(self) -> Floats:
        return self.model.read(self.picture_set("held-out").pictures, "vector")[0]

    def size(self) -> int:
        """Roughly the bytes that keeping this takes."""
        design = self.model.network.design
        return 8 * (sum(design.parameters().values()) + SET_SIZE * design.width) + 8192


_recent: LRUCache[Recipe, Loaded] = LRUCache(CACHE_BYTES, getsizeof=Loaded.size)
_in_training: dict[Recipe, asyncio.Task[Loaded]] = {}
_waiting: Counter[Recipe] = Counter()


async def load(network: Recipe | NetworkFile | DigitReader, gone: Gone) -> Loaded:
    if network is REFERENCE:
        return reference()
    if isinstance(network, str):
        return await lanes.light.run(_digit_reader)
    if isinstance(network, NetworkFile):
        return Loaded(network.open())
    if network in STORED:
        return stored(network)
    if network in _recent:
        return _recent[network]
    return await _wait_for_training(network, gone)


async def _wait_for_training(recipe: Recipe, gone: Gone) -> Loaded:
    """Requests for one recipe share one training, which stops when the last of them leaves."""
    if recipe not in _in_training:
        _in_training[recipe] = asyncio.create_task(_train(recipe))
    training, leaving = _in_training[recipe], asyncio.ensure_future(gone())
    _waiting[recipe] += 1
    try:
        await asyncio.wait([training, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not training.done():
            raise BadInput("The request was given up before its network was trained.")
        return training.result()
    finally:
        leaving.cancel()
        _waiting[recipe] -= 1
        if not _waiting[recipe]:
            del _waiting[recipe]
            _in_training.pop(recipe).cancel()


@cache
def stored(recipe: Recipe) -> Loaded:
    return Loaded(stored_model(recipe))


@cache
def reference() -> Loaded:
    """What most requests use, found without comparing recipes."""
    return stored(REFERENCE)


@cache
def _digit_reader() -> Loaded:
    return Loaded(conv_model(), example_pictures())


async def _train(recipe: Recipe) -> Loaded:
    def steps() -> Iterator[Model | None]:
        # A generator of its own, so that the shapes too are drawn on the training lane.
        yield from teach_in_steps(recipe, shape_data(recipe))

    design = recipe.design(SIDE, len(shape_kinds(recipe)[0]))
    limits.check_training(recipe, design, recipe.training_size or SET_SIZE)
    with lanes.training.place():
        loaded = _recent[recipe] = Loaded(await anext(lanes.training.turns(steps())))
        return loaded
