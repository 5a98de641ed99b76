"""A saved reader: format 3 of the network file. It names its encoder, and holds none of it."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ..arrays import Floats, written_as
from ..datasets.selection import MOST_KINDS
from ..nn.linear import LinearReader
from ..space.sphere import Sphere
from ..strict import KindName, Strict, several
from .familiar import Familiar
from .file import (
    READER_FORMAT,
    Matrix,
    SavedFamiliar,
    SavedFingerprints,
    SavedSphere,
    Vector,
    check_shapes,
    save_fingerprints,
)
from .images import width_of
from .names import EncoderName
from .reader import Reader

DECIMALS = 6


class ReaderFile(Strict):
    """A linear reader of an encoder's vectors, as `/readers` gives it. Pass it back unchanged."""

    format: Literal[3] = Field(description="The format's version.")
    encoder: EncoderName
    kinds: Annotated[tuple[KindName, ...], several(2, MOST_KINDS)]
    weights: Matrix = Field(description="A row a kind, for a vector of length 1.")
    biases: Vector
    sphere: SavedSphere
    familiar: SavedFamiliar
    fingerprints: SavedFingerprints | None = None

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        kinds, width = len(self.kinds), width_of(self.encoder)
        parts = {
            "weights": (self.weights, (kinds, width)),
            "biases": (self.biases, (kinds,)),
            "sphere.centre": (self.sphere.centre, (width,)),
            "sphere.axes": (self.sphere.axes, (3, width)),
            "familiar.vectors": (self.familiar.vectors, (len(self.familiar.least), width)),
        }
        check_shapes(parts, self.kinds, "encoder and kinds")
        return self

    def open(self) -> Reader:
        linear, sphere = LinearReader(self.weights, self.biases), Sphere(**dict(self.sphere))
        familiar = Familiar(**dict(self.familiar))
        fingerprints = self.fingerprints.open() if self.fingerprints else None
        return Reader(self.encoder, self.kinds, linear, sphere, familiar, fingerprints)


SavedReader = Annotated[dict[str, Any], written_as(ReaderFile)]


def is_reader_file(given: Any) -> bool:
    return isinstance(given, dict) and given.get("format") == READER_FORMAT


def save_reader(reader: Reader) -> SavedReader:
    """The file's content, with arrays left for orjson."""

    def rounded(part: object) -> dict[str, Floats]:
        return {name: array.round(DECIMALS) for name, array in vars(part).items()}

    return {
        "format": READER_FORMAT,
        "encoder": reader.encoder,
        "kinds": reader.kinds,
        **rounded(reader.linear),
        "sphere": rounded(reader.sphere),
        "familiar": rounded(reader.familiar),
        "fingerprints": save_fingerprints(reader.fingerprints) if reader.fingerprints else None,
    }
