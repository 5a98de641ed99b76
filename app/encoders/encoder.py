"""An encoder turns pictures into vectors. Whatever follows does not know which one did."""

from dataclasses import dataclass
from typing import Protocol

from ..arrays import Floats
from ..nn.convnet import LayerName
from .model import Model


class Encoder(Protocol):
    @property
    def side(self) -> int:
        """The size of the square pictures that it takes."""

    def encode(self, pictures: Floats) -> Floats:
        """A row for each picture."""


@dataclass(frozen=True)
class Pixels:
    side: int = 16

    def encode(self, pictures: Floats) -> Floats:
        return pictures.reshape(len(pictures), self.side**2)


@dataclass(frozen=True)
class NetworkLayer:
    model: Model
    layer: LayerName = "vector"

    @property
    def side(self) -> int:
        return self.model.side

    def encode(self, pictures: Floats) -> Floats:
        return self.model.read(pictures, self.layer)[0]
