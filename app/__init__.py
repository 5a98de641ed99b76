"""Picturespace: how a picture becomes numbers, and what a network does with them.

>>> import picturespace as ps
>>> network = ps.train(ps.load("photos/"))
>>> network.predict(ps.load("new/"))
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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
_MODULES = {  # of the names that are not in `interface`
    "BadInput": ".errors",
    "Collection": ".files.collection",
    "Encoder": ".encoders.encoder",
    "Space": ".exploring.space",
    "explore": ".exploring",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        """Each is imported on first use, so that the command can start before NumPy does."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULES.get(name, ".interface"), __name__), name)


def __dir__() -> list[str]:
    return __all__
