"""Measurements of a whole network."""

from dataclasses import dataclass

import numpy as np
from fastapi import Request, Response

from ...arrays import Reals
from ...datasets.shape_sets import SET_SIZE, shape_kinds, shapes
from ...errors import BadInput
from ...experiments import claims
from ...experiments.rulers import Ruler, compare
from ...experiments.study import Agreement, Study, accuracy, agreement, study
from .. import limits
from ..endpoint import api_router
from ..replies import Reply, to_json
from ..resolving import company
from ..schemas.among import AgreementAsk, StudyAsk
from ..schemas.networks import FreshAsk

router = api_router("Experiments")
FRESH_SETS = 10


@router.post("/study")
def study_network(ask: StudyAsk) -> Study:
    """Every measurement of the vector lesson that applies, at all three layers."""
    held_out, loaded = ask.company().labelled("among"), ask.loaded
    own_shapes = ask.among is None and ask.model.trained_on == "shapes"
    if ask.withheld is None:
        withheld = loaded.picture_set("withheld") if own_shapes else held_out.nothing()
    else:
        withheld = company(ask.withheld, loaded, "withheld").labelled("withheld")
    for kind in set(withheld.kinds) & set(held_out.kinds):
        raise BadInput(f"withheld: “{kind}” is held out too; a withheld kind must be a new one.")
    limits.check_layer("among", ask.model.network.design, len(held_out) + len(withheld), "flat")
    training = loaded.picture_set("training") if own_shapes else None
    return study(ask.model, held_out, withheld, training)


@router.post("/agreement")
def agree(ask: AgreementAsk) -> Agreement:
    """What two networks share: their vectors, their nearest pictures, or only those kinds."""
    held_out, other = ask.company().labelled("among"), ask.other_model
    if other.side != ask.model.side:
        raise BadInput(
            f"other: it reads pictures of side {other.side}, but network reads {ask.model.side}."
        )
    limits.check_layer("other", other.network.design, len(held_out), ask.layer)
    one, two = (model.read(held_out.pictures, ask.layer)[0] for model in (ask.model, other))
    return agreement(one, two, held_out.labels)


@dataclass
class Fresh:
    """A figure for each of ten new sets, each as large as held-out."""

    accuracy: Reals
    found: list[int]  # pictures whose nearest by vector is their own kind
    count: int


@router.post("/fresh-shapes")
def fresh_shapes(ask: FreshAsk) -> Fresh:
    """Score a network on shapes that nobody has tuned anything on."""
    model = ask.model
    if model.trained_on != "shapes":
        raise BadInput(
            "network: it was trained on a collection, and only shapes can be drawn afresh."
        )
    if ask.seed == model.recipe.picture_seed:
        raise BadInput(f"seed: {ask.seed} drew this network's own pictures; choose another.")
    recipe = model.recipe.but(picture_seed=ask.seed)
    drawn = shapes(recipe, shape_kinds(recipe)[0], FRESH_SETS * SET_SIZE)
    accuracies, found = [], []
    for start in range(0, len(drawn), SET_SIZE):
        pictures = drawn.part(slice(start, start + SET_SIZE))
        vectors, scores = model.read(pictures.pictures, "vector", "scores")
        accuracies.append(accuracy(model, pictures, scores))
        found.append(compare(Ruler(vectors, "angle"), pictures).found)
    return Fresh(np.array(accuracies), found, SET_SIZE)


@dataclass
class Checked:
    text: str
    above: list[tuple[str, str]]  # it holds when, in every pair, the first measurement is larger
    holds: list[bool | None]  # by seed


@dataclass
class Claims:
    claims: dict[str, Checked]
    titles: dict[str, str]
    measurements: dict[str, list[float]]  # by seed


@router.get("/claims", response_model=Claims)
async def hundred_seeds(request: Request) -> Response:
    """The vector lesson's claims, checked on the reference recipe under weight seeds 0 to 99."""
    seeds = claims.hundred_seeds()
    checked = {
        name: Checked(claim.text, claim.above, [claim.holds(seed) for seed in seeds])
        for name, claim in claims.CLAIMS.items()
    }
    measured = {name: [seed[name] for seed in seeds] for name in claims.MEASUREMENTS}
    return Reply(to_json(Claims(checked, claims.MEASUREMENTS, measured))).to(request)
