"""Requests about pretrained encoders, and the readers on top of them."""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from ...arrays import Singles
from ...encoders.file import Matrix
from ...encoders.images import WIDTHS, Parts, parts_of, width_of
from ...encoders.names import EncoderName
from ...encoders.reader_file import ReaderFile
from ...files.paths import Side
from ...strict import Number, Strict, several
from ..limits import TAUGHT_PICTURES
from ..packing import pack, unpacked
from .base import Rounded, examples
from .pictures import LabelOrNone

EACH = several(1, TAUGHT_PICTURES)
Point = Annotated[list[Number], several(3, 3)]
# Plain pictures, as `colours` gives them: two reds and two blues.
PLAIN = np.tile([[5, -5, -5], [5, -3, -5], [-5, -5, 5], [-5, -3, 5]], WIDTHS["colours"] // 3) / 10
RED, _, BLUE, _ = (np.sign(PLAIN) * 0.036).tolist()
RED_OR_BLUE: dict[str, Any] = {
    "format": 3,
    "encoder": "colours",
    "kinds": ["red", "blue"],
    "weights": [RED, BLUE],
    "biases": [0, 0],
    "sphere": {"centre": [0] * len(RED), "axes": [RED, BLUE, [0] * len(RED)]},
    "familiar": {"vectors": [RED, BLUE], "least": [0.5, 0.5]},
    "fingerprints": {"training": "", "held_out": ""},
}
REDS_AND_BLUES: dict[str, Any] = {
    "vectors": pack({"colours": PLAIN.astype(np.float32)}),
    "labels": ["red", "red", "blue", "blue"],
}


class DownloadRequest(Strict):
    model_config = examples({"encoder": "mobilenet"})
    encoder: EncoderName = "photo"


class GivenVectors(Strict):
    """As `/imports` and `/embeddings/packed` give them."""

    colours: Annotated[Singles, unpacked("colours")]
    mobilenet: Annotated[Singles, unpacked("mobilenet")] | None = None
    dinov2: Annotated[Singles, unpacked("dinov2")] | None = None

    def given(self) -> Parts:
        return {part: rows for part in WIDTHS if (rows := getattr(self, part)) is not None}


class LabelledVectors(Strict):
    vectors: GivenVectors = Field(description="`colours`, and each part of the encoder.")
    labels: Annotated[list[LabelOrNone], EACH]
    recordings: Annotated[list[Annotated[str, Field(max_length=255)] | None], EACH] | None = Field(
        default=None, description="Pictures that share one of these stay on one side of the test."
    )

    def check(self, encoder: EncoderName) -> None:
        """The vectors are the encoder's, and every list has an entry a picture."""
        given, wanted = self.vectors.given(), dict.fromkeys(("colours", *parts_of(encoder)))
        if set(given) != set(wanted):
            raise ValueError(
                f"must hold the vectors {' and '.join(wanted)} for this encoder, "
                f"but holds {' and '.join(given)}"
            )
        lists: dict[str, Any] = {f"vectors.{part}": rows for part, rows in given.items()}
        lists |= {name: value for name, value in self if isinstance(value, list)}
        for name, each in lists.items():
            if len(each) != len(self.labels):
                raise ValueError(f"holds {len(self.labels)} labels, but {len(each)} in {name}")


class ReaderRequest(LabelledVectors):
    model_config = examples({"encoder": "colours"} | REDS_AND_BLUES)
    encoder: EncoderName
    splits: Annotated[list[Side | None], EACH] | None = None
    previous: Annotated[list[Point | None], EACH] | None = Field(
        default=None, description="Where each picture was. The sphere turns to keep them near."
    )
    test: bool = Field(
        default=True, description="Without its test, it is up to five times quicker."
    )

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        self.check(self.encoder)
        return self


class RetestRequest(LabelledVectors):
    model_config = examples({"network": RED_OR_BLUE} | REDS_AND_BLUES)
    network: ReaderFile

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        self.check(self.network.encoder)
        return self


class PredictionRequest(Rounded):
    model_config = examples({"network": RED_OR_BLUE, "vectors": PLAIN[:1].tolist()})
    network: ReaderFile
    vectors: Matrix = Field(description="From `/embeddings`, by the encoder that the file names.")

    @model_validator(mode="after")
    def _vectors_suit(self) -> Self:
        encoder, width = self.network.encoder, self.vectors.shape[1]
        if width != width_of(encoder):
            raise ValueError(
                f"holds vectors of {width} numbers, but the network reads those of {encoder}, "
                f"which have {width_of(encoder)}"
            )
        if not (self.vectors**2).sum(axis=1).all():
            raise ValueError("holds a zero among its vectors, which has no direction to read")
        return self
