"""The lesson's networks, kept in `models/` so that every machine shows the same figures."""

from functools import cache

from ..store import MODELS
from .file import NetworkFile
from .model import Model
from .recipe import Recipe

SEEDS = (0, 1, 2)
STORED = {
    **{Recipe(seed=seed): f"trained-{seed}" for seed in SEEDS},
    **{Recipe(seed=seed, epochs=0): f"untrained-{seed}" for seed in SEEDS},
}


@cache
def stored_model(recipe: Recipe) -> Model:
    return NetworkFile.model_validate_json((MODELS / f"{STORED[recipe]}.json").read_bytes()).open()
