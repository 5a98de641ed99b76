"""Running the pretrained networks, with ONNX Runtime."""

from functools import cache
from threading import Lock
from typing import Any

import numpy as np

from ...arrays import Colours, Singles
from ...files.photos import SIDE
from .weights import PUBLISHED

_loading = Lock()


def run(name: str, picture: Colours, inside: bool = False) -> Singles:
    """One picture at a time: in a batch, the 8-bit steps would depend on the other pictures."""
    with _loading:
        session = _session(name, inside)
    return np.asarray(session.run(None, {"picture": picture})[0])


@cache
def _session(name: str, inside: bool) -> Any:
    from safetensors.numpy import load_file  # these take a while to import

    from . import dinov2, mobilenet
    from .graph import Graph

    graph, weights = Graph(SIDE), load_file(PUBLISHED[name].require())
    build = mobilenet.build if name == "mobilenet" else dinov2.build
    return graph.session(build(graph, weights, inside=inside))
