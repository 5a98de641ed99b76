"""What the lesson's figures show of the supplied photographs, kept in `models/fullsize.npz`."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, product

from ...store import stored_arrays
from . import background, crops, maps, patches, sweep
from .pictures import SUBJECTS, Arrays, square

FILE = "fullsize"


def experiments() -> dict[str, Callable[[], Arrays]]:
    """All that is stored, by name. Each needs the networks' weights to run."""
    found: dict[str, Callable[[], Arrays]] = {
        "crops": crops.measure,
        "background": background.measure,
    }
    for name in SUBJECTS:
        view = patches.another_view(square(name))
        found[f"maps/{name}"] = partial(maps.measure, square(name))
        found[f"patches/{name}/{name}"] = partial(patches.measure, square(name), view)
    for name, change in product(SUBJECTS, sweep.CHANGES):
        found[f"sweep/{name}/{change}"] = partial(sweep.measure, square(name), change)
    for one, other in combinations(sorted(SUBJECTS), 2):
        found[f"patches/{one}/{other}"] = partial(patches.measure, square(one), square(other))
    return found


def stored(name: str) -> Arrays:
    return stored_arrays(FILE, name)


def stored_matches(one: str, other: str) -> Arrays:
    """Each pair is kept one way round."""
    if one <= other:
        return stored(f"patches/{one}/{other}")
    return {"cosines": stored(f"patches/{other}/{one}")["cosines"].T}
