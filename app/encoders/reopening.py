"""Which pictures of a collection a saved network can honestly be scored on."""

from dataclasses import replace

import numpy as np

from ..arrays import Floats, Ints
from ..datasets.copies import group_copies
from ..datasets.fingerprints import Fingerprints
from ..datasets.labelled import Dataset
from ..datasets.splits import Examples, Split
from ..space.sphere import Sphere
from .model import Model
from .preparation import Preparation


def split_for(model: Model, examples: Examples) -> Split | None:
    """Its training pictures and their copies, the rest of its kinds, and other kinds.

    None if there is no telling what it was trained on.
    """
    if model.fingerprints is None:
        return None
    places = examples.with_kinds()
    seen = model.fingerprints.trained_on(examples.pictures[places])
    taught = np.isin([examples.labels[n] for n in places], model.kinds)
    return Split(places[seen], places[~seen & taught], places[~seen & ~taught])


def migrated(model: Model, examples: Examples) -> Model:
    """A file of format 1 records nothing of its pictures. If these are they, it gains the record.

    Its sphere was fitted to its held-out pictures, so the sphere's centre shows whether they are.
    """
    if model.fingerprints is not None or not set(model.kinds) <= set(examples.labels):
        return model
    training, held_out = _split_of_format_1(model, examples)
    if not _fitted_its_sphere(model, examples.pictures[held_out]):
        is_reader = examples.source == "digits" and _fitted_its_sphere(model, examples.pictures)
        none = Fingerprints.none()  # the digit reader held all of the supplied digits out
        return replace(model, trained_on="digits", fingerprints=none) if is_reader else model
    # That split let a copy be held out while its twin was trained on.
    groups = group_copies(examples.part(np.arange(len(examples.labels))))
    copied = np.isin(groups[held_out], groups[training])
    seen, unseen = (
        examples.part(np.r_[training, held_out[copied]]),
        examples.part(held_out[~copied]),
    )
    data = Dataset(examples.source, seen, unseen, unseen.nothing())
    preparation = replace(model.preparation, paper=Preparation.suited_to(data, False).paper)
    return replace(
        model,
        preparation=preparation,
        trained_on=data.source,
        fingerprints=Fingerprints.of(data.training, data.held_out),
    )


def _fitted_its_sphere(model: Model, pictures: Floats) -> bool:
    (vectors,) = model.read(pictures, "vector")
    return np.allclose(Sphere.fit(vectors).centre, model.sphere.centre, rtol=0, atol=1e-9)


def _split_of_format_1(model: Model, examples: Examples) -> tuple[Ints, Ints]:
    """Each kind was shuffled in its order of appearance, and its first share held out."""
    rng, labels = np.random.default_rng(model.selection.picture_seed), np.array(examples.labels)
    training, held_out = [], []
    for kind in dict.fromkeys(label for label in examples.labels if label):
        members = rng.permutation(np.flatnonzero(labels == kind))
        cut = min(max(round(len(members) * model.selection.held_out), 2), len(members) - 2)
        if kind in model.kinds:
            held_out.append(members[: max(cut, 1)])
            training.append(members[max(cut, 1) :])
    return np.concatenate(training), np.concatenate(held_out)
