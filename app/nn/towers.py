"""Two encoders that learn to share one space, as CLIP's do: one for pictures, one for words."""

from typing import Self

import numpy as np

from ..arrays import Floats
from .convnet import ConvNet, Design
from .layers import starting_weights
from .loss import Loss, Targets
from .network import Gradients


class TwoTowers(ConvNet):
    """The convolutional network, and beside it `weights["words"]`: a vector for each word."""

    @classmethod
    def with_words(cls, design: Design, words: int, seed: int) -> Self:
        pictures, rng = cls.untrained(design, seed), np.random.default_rng(seed + 2)
        table = starting_weights("words", (words, design.width), rng)["words"]
        return pictures.with_weights(pictures.weights | {"words": table})

    def phrases(self, bags: Floats) -> Floats:
        """A phrase's vector is the sum of its words' vectors."""
        return bags @ self.weights["words"]

    def gradients(
        self, x: Floats, targets: Targets, loss: Loss, to_input: bool = True
    ) -> Gradients:
        """`targets` are the pictures' captions, as bags of words. One loss trains both towers."""
        passed = self.forward(x, self.depths[loss.layer])
        # Captions that say the same thing are one group, numbered by the first of them.
        groups = (targets[:, None] == targets).all(axis=2).argmax(axis=1)
        both = np.vstack([passed.values[-1], self.phrases(targets)])
        d_both = loss.backward(both, np.concatenate([groups, groups]))
        gradients = self.backward(passed, d_both[: len(x)], to_input)
        gradients.weights["words"] = targets.T @ d_both[len(x) :]
        return gradients
