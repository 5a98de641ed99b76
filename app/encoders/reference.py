"""The lesson's networks, kept in `models/` so that every machine shows the same figures."""

from functools import cache

from ..store import MODELS
from .file import NetworkFile
from .model import Model
from .recipe import Recipe

SEEDS = (0, 1, 2)
VIEWS = Recipe(loss="views", rate=0.015, momentum=0.9, decay=True)
# The trainings that the lesson on nearness compares.
NEARNESS = {
    "naming": Recipe(),
    "same-kind": Recipe(loss="same-kind"),
    "shifted": VIEWS.but(shift=4),
    "relit": VIEWS.but(relight=True),
    "inverted": VIEWS.but(invert=True),
    "shifted-relit": VIEWS.but(shift=4, relight=True),
}
STORED = {
    **{NEARNESS[name]: name for name in ("same-kind", "shifted", "relit", "shifted-relit")},
    **{Recipe(seed=seed): f"trained-{seed}" for seed in SEEDS},
    **{Recipe(seed=seed, epochs=0): f"untrained-{seed}" for seed in SEEDS},
}


@cache
def stored_model(recipe: Recipe) -> Model:
    return NetworkFile.model_validate_json((MODELS / f"{STORED[recipe]}.json").read_bytes()).open()
