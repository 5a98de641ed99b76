"""From labelled vectors to a reader, with an honest test of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Ints, Singles
from ..datasets.fingerprints import Fingerprints
from ..datasets.folds import Folds
from ..datasets.labelled import Labelled
from ..datasets.selection import MOST_KINDS
from ..errors import BadInput
from ..files.paths import Side
from ..nn.linear import LinearReader
from ..nn.loss import softmax
from ..space.cosines import directions
from ..space.sphere import Sphere
from ..space.vectors import NOBODY, Vectors, number_kinds
from ..wording import quoted
from .familiar import Familiar
from .images import Part, greys_of, joined
from .names import EncoderName
from .reader import Reader, fit_linear

SAMPLE = 500  # pictures enough to learn where another encoder would place a vector


@dataclass(frozen=True, eq=False)
class Answers:
    """What each picture was called by a reader that never saw it or its group."""

    named: Ints  # NOBODY where it could not be tested
    sure: Floats  # the probability given to that name

    @classmethod
    def none(cls, count: int) -> "Answers":
        return cls(np.full(count, NOBODY), np.full(count, np.nan))


class Teaching:
    """Pictures' vectors and kinds, split once, so that every encoder gets the same test."""

    def __init__(
        self,
        vectors: Mapping[Part, Singles | Floats],  # `colours`, and any others
        labels: Sequence[str],  # "" for a picture with no kind
        recordings: Sequence[str | None] | None = None,
        sides: Sequence[Side | None] | None = None,
    ) -> None:
        self.vectors, (self.labels, self.kinds) = vectors, number_kinds(labels)
        if len(self.kinds) > MOST_KINDS:
            raise BadInput(f"labels: {kinds_problem(self.kinds)}")
        self._units: dict[EncoderName, Floats] = {}
        self._fits: dict[tuple[EncoderName, bytes], LinearReader] = {}
        self.known = np.flatnonzero(self.labels != NOBODY)
        self.pictures = Labelled(greys_of(vectors["colours"]), self.labels, self.kinds)
        self.folds = Folds.of(
            self.pictures.part(self.known),
            [recordings[n] if recordings else None for n in self.known.tolist()],
            [sides[n] if sides else None for n in self.known.tolist()],
        )

    def units(self, encoder: EncoderName) -> Floats:
        if encoder not in self._units:
            self._units[encoder] = directions(joined(self.vectors, encoder))
        return self._units[encoder]

    def sides(self) -> list[Side | None]:
        known = dict(zip(self.known.tolist(), self.folds.sides(), strict=True))
        return [known.get(place) for place in range(len(self.labels))]

    def reader(self, encoder: EncoderName, sphere: Sphere) -> Reader:
        """The one to keep, which will know its own pictures again."""
        taught = self.folds.taught
        parts = (self.pictures.part(self.known[chosen]) for chosen in (taught, ~taught))
        return replace(self._fitted(encoder, sphere), fingerprints=Fingerprints.of(*parts))

    def _fitted(self, encoder: EncoderName, sphere: Sphere) -> Reader:
        places = self.known[self.folds.taught]
        taught = Vectors(self.units(encoder)[places], self.labels[places], self.kinds)
        linear = self._fit(encoder, places)
        if encoder == "colours":
            familiar = Familiar.of_colours(taught)
        else:
            familiar = Familiar.fit(taught, self.folds.groups[self.folds.taught])
        return Reader(encoder, self.kinds, linear, sphere, familiar)

    def stand_in(self, encoder: EncoderName, for_reader: Reader) -> Reader:
        """A reader by another encoder, whose sphere puts pictures about where the first's does.

        Its axes are a ridge regression, from its own vectors to the first's coordinates.
        """
        some = slice(None, None, -(-len(self.labels) // SAMPLE))
        own, other = self.units(encoder)[some], self.units(for_reader.encoder)[some]
        centre, sphere = own.mean(axis=0), for_reader.sphere
        rows, wanted = own - centre, (other - sphere.centre) @ sphere.axes.T
        axes = np.linalg.solve(rows @ rows.T + 0.05 * np.eye(len(rows)), wanted).T @ rows
        return self._fitted(encoder, Sphere(centre, axes))

    def answers(self, encoder: EncoderName) -> Answers:
        answers = Answers.none(len(self.labels))
        for training, tested in self._tests():
            shares = softmax(self._fit(encoder, training).scores(self.units(encoder)[tested]))
            answers.named[tested], answers.sure[tested] = shares.argmax(axis=1), shares.max(axis=1)
        return answers

    def _fit(self, encoder: EncoderName, places: Ints) -> LinearReader:
        """Where a split came with the pictures, the reader that is kept is also the one tested."""
        key = encoder, places.tobytes()
        if key not in self._fits:
            units, labels = self.units(encoder)[places], self.labels[places]
            self._fits[key] = fit_linear(units, labels, len(self.kinds))
        return self._fits[key]

    def _tests(self) -> list[tuple[Ints, Ints]]:
        """Where only one kind could be tested, a reader that named no other would pass."""
        tests = []
        for to_train, to_test in self.folds:
            training, tested = self.known[to_train], self.known[to_test]
            tested = tested[np.isin(self.labels[tested], self.labels[training])]
            tests += [(training, tested)] if len(tested) else []
        kinds = {label for _, tested in tests for label in self.labels[tested].tolist()}
        return tests if len(kinds) > 1 else []


def kinds_problem(kinds: Sequence[str]) -> str | None:
    """Why no reader can be taught these kinds, if none can."""
    if len(kinds) > MOST_KINDS:
        return f"There are {len(kinds):,} kinds, but the limit is {MOST_KINDS}."
    there = f"There is only one kind, {quoted(kinds)}" if kinds else "No picture has a kind"
    return f"{there}, and a network needs at least two to tell apart." if len(kinds) < 2 else None
