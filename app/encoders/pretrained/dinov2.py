"""DINOv2 (Oquab and others, 2023): a vision transformer, up to its class token.

A picture is cut into patches, each becomes a token, and twelve blocks let the tokens read each
other. One more token belongs to no patch, and ends up describing the whole.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from .graph import Array, Graph, Value, Weights

PATCH, WIDTH, HEADS, BLOCKS = 14, 384, 6, 12
# Weights keep to 7 bits, as a processor without VNNI adds pairs of products in 16 and overflows.
LEVELS = 63


def build(graph: Graph, weights: Weights, exact: bool = False, inside: bool = False) -> Value:
    """Unless `exact`, the blocks' products are taken in 8 bits, which is much faster.

    With `inside` it gives every token: the class token, and then the patches' in row order.
    """
    layers = Layers(graph, weights, exact)
    tokens = layers.tokens()
    for block in range(BLOCKS):
        at = f"encoder.layer.{block}"
        everyone = askers = layers.norm(tokens, f"{at}.norm1")
        if block == BLOCKS - 1 and not inside:  # only the class token is wanted from here on
            tokens, askers = (graph.add("Gather", x, np.array([0])) for x in (tokens, everyone))
        heard = layers.attend(askers, everyone, f"{at}.attention.attention")
        gain = weights[f"{at}.layer_scale1.lambda1"]
        tokens = graph.add("Add", tokens, layers.dense(heard, f"{at}.attention.output.dense", gain))
        hidden = layers.dense(layers.norm(tokens, f"{at}.norm2"), f"{at}.mlp.fc1")
        gain = weights[f"{at}.layer_scale2.lambda1"]
        change = layers.dense(graph.add("Gelu", hidden), f"{at}.mlp.fc2", gain)
        tokens = graph.add("Add", tokens, change)
    return layers.norm(tokens, "layernorm")


@dataclass
class Layers:
    """Tokens are (token, WIDTH) throughout."""

    graph: Graph
    weights: Weights
    exact: bool

    def tokens(self) -> Value:
        add, across = self.graph.add, self.graph.side // PATCH
        filters, bias = self._pair("embeddings.patch_embeddings.projection")
        patches = add("Conv", self.graph.picture(), filters, bias, strides=[PATCH, PATCH])
        patches = add("Transpose", self.graph.reshape(patches, WIDTH, -1))
        tokens = add("Concat", self.weights["embeddings.cls_token"][0], patches, axis=0)
        # The table of positions is for 37 × 37 patches. OpenCV's bicubic is PyTorch's.
        first, table = np.split(self.weights["embeddings.position_embeddings"][0], [1])
        planes = table.T.reshape(WIDTH, 37, 37)
        resized = [cv2.resize(at, (across, across), interpolation=cv2.INTER_CUBIC) for at in planes]
        return add("Add", tokens, np.vstack([first, np.reshape(resized, (WIDTH, -1)).T]))

    def attend(self, askers: Value, everyone: Value, name: str) -> Value:
        add, each = self.graph.add, WIDTH // HEADS

        def heads(x: Value, order: list[int]) -> Value:
            return add("Transpose", self.graph.reshape(x, -1, HEADS, each), perm=order)

        queries = heads(self.dense(askers, f"{name}.query", each**-0.5), [1, 0, 2])
        keys = heads(self.dense(everyone, f"{name}.key"), [1, 2, 0])
        values = heads(self.dense(everyone, f"{name}.value"), [1, 0, 2])
        heard = add("MatMul", add("Softmax", add("MatMul", queries, keys)), values)
        return self.graph.reshape(add("Transpose", heard, perm=[1, 0, 2]), -1, WIDTH)

    def dense(self, x: Value, name: str, gain: Array | float = 1) -> Value:
        matrix, bias = (array.T * gain for array in self._pair(name))
        if self.exact:
            return self.graph.add("Add", self.graph.add("MatMul", x, matrix), bias)
        steps = np.abs(matrix).max(axis=0) / LEVELS
        whole = np.rint(matrix / steps).astype(np.int8)
        inputs = x, whole, steps, "", bias
        return self.graph.add("DynamicQuantizeMatMul", *inputs, domain="com.microsoft")

    def norm(self, x: Value, name: str) -> Value:
        return self.graph.add("LayerNormalization", x, *self._pair(name), epsilon=1e-6)

    def _pair(self, name: str) -> tuple[Array, Array]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
