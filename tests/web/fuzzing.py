"""Schemathesis's hook. It cuts trainings short, since a later step runs no other code."""

import gc

import schemathesis

# Hypothesis keeps all that it draws, and the collector would go over it again and again.
gc.set_threshold(100_000)

RECIPES = ("network", "other", "networks")


def shortened(recipe):
    if isinstance(recipe, list):
        return [shortened(each) for each in recipe]
    if not isinstance(recipe, dict) or "weights" in recipe:
        return recipe
    cut = {"epochs": 1} if recipe.get("epochs", 1) in range(1, 1001) else {}
    if recipe.get("training_size") in range(301, 20_001):
        cut["training_size"] = 300
    return recipe | cut


@schemathesis.hook
def before_call(context, case, kwargs):
    if isinstance(case.body, dict):
        case.body |= {name: shortened(case.body[name]) for name in RECIPES if name in case.body}
        if case.path.endswith("/trainings"):
            case.body.setdefault("network", {"epochs": 1})
