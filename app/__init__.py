"""Picturespace: how a picture becomes numbers, and what a network does with them.

>>> import picturespace as ps
>>> network = ps.train(ps.load("photos/"))
>>> network.predict(ps.load("new/"))
"""

from .encoders.encoder import Encoder
from .errors import BadInput
from .exploring import explore
from .exploring.space import Space
from .files.collection import Collection
from .interface import Network, embed, load, open_network, train

__all__ = [
    "BadInput",
    "Collection",
    "Encoder",
    "Network",
    "Space",
    "embed",
    "explore",
    "load",
    "open_network",
    "train",
]
