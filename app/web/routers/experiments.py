"""Measurements of a whole network."""

import numpy as np

from ...datasets.shape_sets import shape_kinds
from ...errors import BadInput
from ...experiments.claims import Tally, tally
from ...experiments.fresh import Fresh, score_fresh
from ...experiments.rulers import pixel_rulers
from ...experiments.study import Agreement, Study, agreement, study, study_vectors
from .. import limits
from ..inputs import Gallery, read_gallery
from ..networks import find_network, stated_network
from ..routing import api_router
from ..schemas.networks import AgreementRequest, FreshRequest, StudyRequest

router = api_router("Experiments")
STUDY = "among: studying it"


@router.post("/study")
def study_network(body: StudyRequest) -> Study:
    """Every measurement of the vector lesson that applies. The rest are null."""
    gallery = read_gallery(body.among, stated_network(body.network), body.layer)
    network, more = gallery.network, _withheld(body, gallery)
    if body.layer != "vector" and gallery.given is None:
        raise BadInput(
            "layer: a study covers every layer, so it only says whose among.vectors are."
        )
    count = len(gallery.labels) + (len(more.labels) if more else 0)
    if not network or gallery.pictures is None:
        width = 2 * gallery.width + 3 * (
            0 if gallery.pictures is None else gallery.pictures[0].size
        )
        limits.check_work(limits.comparing_seconds(count**2, width + 500), STUDY, "vectors")
        held_out = gallery.vectors()
        everything = held_out.plus(more.vectors()) if more else held_out
        parts = [at.pictures for at in (gallery, more) if at and at.pictures is not None]
        return study_vectors(held_out, everything, pixel_rulers(np.vstack(parts)) if parts else {})

    limits.check_layer("among", count, network.design.widths()["flat"], "flat")
    limits.check_work(limits.study_seconds(network.design, count), STUDY, "pictures")
    pictures = gallery.labelled()
    withheld = more.labelled() if more else pictures.nothing()
    own = network.has_shapes and gallery.is_held_out
    training = network.picture_set("training") if own else None
    given = [at.given for at in (gallery, more) if at and at.given is not None]
    layers = {str(body.layer): np.vstack(given)} if given else {}
    return study(network.model, pictures, withheld, training, layers)


def _withheld(body: StudyRequest, gallery: Gallery) -> Gallery | None:
    network, given = gallery.network, body.withheld
    if not given and network and network.has_shapes and gallery.is_held_out:
        given = ["withheld"] if shape_kinds(network.shapes)[1] else None
    if not given:
        return None
    more = read_gallery(given, network, body.layer, "withheld")
    for kind in set(more.kinds) & set(gallery.kinds):
        raise BadInput(f"withheld: “{kind}” is held out too; a withheld kind must be a new one.")
    # The shape of one item in each of the forms that they come in.
    forms = [
        [form is None or form.shape[1:] for form in (at.pictures, at.given)]
        for at in (gallery, more)
    ]
    if forms[0] != forms[1]:
        raise BadInput("withheld: must hold pictures or vectors just as among does, of one size.")
    return more


@router.post("/agreement")
def agree(body: AgreementRequest) -> Agreement:
    """What two networks share: their vectors, their nearest pictures, or only those kinds.

    Vectors in `among` stand in for the first network.
    """
    gallery = read_gallery(body.among, stated_network(body.network), body.layer)
    pictures, other = gallery.labelled().pictures, find_network(body.other)
    if other.design.side != pictures.shape[1]:
        raise BadInput(
            f"other: it reads pictures of side {other.design.side}, not {pictures.shape[1]}."
        )
    width = other.design.widths()[body.layer]
    limits.check_layer("other", len(pictures), width, body.layer)
    return agreement(gallery.vectors().rows, other.embed(pictures, body.layer), gallery.labels)


@router.post("/fresh-shapes")
def fresh_shapes(body: FreshRequest) -> Fresh:
    """Score a network on shapes that nobody has tuned anything on."""
    network = find_network(body.network)
    if not network.has_shapes:
        raise BadInput(
            "network: it was trained on a collection, and only shapes can be drawn afresh."
        )
    if body.seed == network.shapes.picture_seed:
        raise BadInput(f"seed: {body.seed} drew this network's own pictures; choose another.")
    return score_fresh(network.model, body.seed)


@router.get("/claims")
def hundred_seeds() -> Tally:
    """The vector lesson's claims, checked on the reference recipe under weight seeds 0 to 99."""
    return tally()
