"""Which kinds a recipe teaches, and which it withholds."""

from ..errors import BadInput
from .selection import Selection


def choose_kinds(
    recipe: Selection, known: tuple[str, ...], usual: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The kinds that a recipe teaches and withholds, out of those `known`."""
    for field, named in (("kinds", recipe.kinds or ()), ("withheld", recipe.withheld or ())):
        for kind in named:
            if kind not in known:
                raise BadInput(f"{field}: there is no kind “{kind}”; choose from {_list(known)}.")
            if [*(recipe.kinds or ()), *(recipe.withheld or ())].count(kind) > 1:
                raise BadInput(f"{field}: “{kind}” is named twice; teach or withhold it once.")
    taught = recipe.kinds
    if taught is None:
        taught = tuple(kind for kind in usual if kind not in (recipe.withheld or ()))
    if len(taught) < 2:
        there = f"only {_list(taught)} would be" if taught else "none would be"
        raise BadInput(f"kinds: {there} taught, but a network needs at least two to tell apart.")
    if recipe.withheld is None:
        return taught, tuple(kind for kind in known if kind not in taught)
    return taught, recipe.withheld


def _list(kinds: tuple[str, ...]) -> str:
    return ", ".join(f"“{kind}”" for kind in kinds)
