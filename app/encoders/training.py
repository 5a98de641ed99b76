"""From a recipe and pictures to a model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from ..arrays import Floats, Ints
from ..datasets.fingerprints import Fingerprints
from ..datasets.labelled import Dataset, Labelled
from ..datasets.shape_sets import shape_data
from ..datasets.splits import Examples, Split, split
from ..datasets.views import view
from ..nn.contrastive import Contrastive
from ..nn.convnet import ConvNet, Design
from ..nn.linear import LinearReader
from ..nn.loss import CROSS_ENTROPY, Loss
from ..nn.training import batch_of, final, train
from ..space.sphere import Sphere
from ..supervision import checkpoint
from .model import Model
from .preparation import Preparation
from .recipe import Recipe, with_collection_defaults

SAMPLE = 2000  # training pictures, which come with their kinds mixed, enough to find their styles


@dataclass(frozen=True, eq=False)
class Training:
    """All that is settled before the first step, whatever the weights' seed."""

    recipe: Recipe
    data: Dataset
    preparation: Preparation
    fingerprints: Fingerprints | None = None
    split: Split | None = None

    def __post_init__(self) -> None:
        self.recipe.check_loss()

    @classmethod
    def on_shapes(cls, recipe: Recipe) -> "Training":
        data = shape_data(recipe)
        return cls(recipe, data, Preparation.suited_to(data, recipe.standardise))

    @classmethod
    def on(cls, examples: Examples, recipe: Recipe) -> "Training":
        recipe = with_collection_defaults(recipe, len(examples.with_kinds()))
        data, places = split(examples, recipe)
        preparation = Preparation.suited_to(data, recipe.standardise)
        return cls(recipe, data, preparation, Fingerprints.of(data.training, data.held_out), places)

    @property
    def design(self) -> Design:
        return self.recipe.design(self.preparation.side, len(self.data.training.kinds))

    @property
    def precision(self) -> type[np.floating]:
        """The lessons quote the shapes' networks to four decimals. The rest take the quick way."""
        return np.float64 if self.data.source == "shapes" else np.float32

    @cached_property
    def prepared_training(self) -> Floats:
        """As the network takes them. A watched training reads both sets at every epoch."""
        return self.preparation(self.data.training.pictures)

    @cached_property
    def prepared_held_out(self) -> Floats:
        return self.preparation(self.data.held_out.pictures)

    def epochs(self) -> Iterator[ConvNet]:
        """The untrained network, and then the network after each epoch."""
        start = ConvNet.untrained(self.design, self.recipe.seed)
        yield start
        precision = self.precision
        framed: Floats = self.preparation.frame(self.data.training.pictures).astype(precision)
        shown, targets = partial(self._shown, framed), self._targets(self.data.training)
        schedule = self.recipe.schedule()
        for network in train(start.astype(precision), shown, targets, schedule, self._loss):
            yield network.astype(np.float64)

    def training_scores(self, network: ConvNet) -> Floats:
        pictures: Floats = self.prepared_training.astype(self.precision, copy=False)
        return network.astype(self.precision).read(pictures, "scores")[0].astype(np.float64)

    def loss_on(self, network: ConvNet, pictures: Labelled, scores: Floats) -> float:
        """A contrastive loss needs batches like training's. They are the same every time."""
        if self.recipe.loss == "naming":
            return self._loss.forward(scores, pictures.labels)
        rng, size, targets = np.random.default_rng(0), self.recipe.batch, self._targets(pictures)
        shown = self._shown(self.preparation.frame(pictures.pictures), rng)
        (vectors,), order = network.read(shown, "vector"), rng.permutation(len(pictures))
        losses = []
        for at in range(0, len(order), size):
            checkpoint()
            losses.append(self._loss.forward(*batch_of(vectors, targets, order[at : at + size])))
        return float(np.mean(losses))

    @property
    def _loss(self) -> Loss:
        naming = self.recipe.loss == "naming"
        return CROSS_ENTROPY if naming else Contrastive(self.recipe.temperature)

    def _targets(self, pictures: Labelled) -> Ints:
        """With views, each picture is a group of its own, and no label is read."""
        return np.arange(len(pictures)) if self.recipe.loss == "views" else pictures.labels

    def _shown(self, framed: Floats, rng: np.random.Generator) -> Floats:
        if self.recipe.views > 1:
            framed = np.tile(framed, (self.recipe.views, 1, 1))
        shown = self.preparation.scale(view(framed, rng, self.recipe))
        return shown.astype(framed.dtype, copy=False)

    def _probed(self, network: ConvNet) -> ConvNet:
        """A contrastive loss never reaches the scores, so they are fitted to the finished vector.

        This is a linear probe. It reads the training labels, and changes nothing in the vector.
        """
        training = self.data.training
        (vectors,) = network.read(self.prepared_training, "vector")
        probe = LinearReader.fit(vectors, training.labels, len(training.kinds), tolerance=0.01)
        fitted = {"scores": probe.weights, "scores_bias": probe.biases}
        return network.with_weights(network.weights | fitted)

    def model(self, network: ConvNet) -> Model:
        return self.tested(network)[0]

    def tested(self, network: ConvNet) -> tuple[Model, Floats, Floats]:
        """The model, with the held-out pictures' vectors and scores."""
        if self.recipe.loss != "naming":
            network = self._probed(network)
        vectors, scores = network.read(self.prepared_held_out, "vector", "scores")
        kinds, source, sphere = self.data.training.kinds, self.data.source, Sphere.fit(vectors)
        model = Model(
            network, kinds, self.preparation, self.recipe, source, sphere, self.fingerprints
        )
        return model, vectors, scores

    def finished(self, model: Model) -> Model:
        """With a record of what its pictures were like, which only the last epoch's needs."""
        if self.data.source == "shapes":
            return model
        return replace(model, familiar=model.familiar_with(self.data.training.part(slice(SAMPLE))))

    def run(self) -> Model:
        return self.finished(self.model(final(self.epochs())))
