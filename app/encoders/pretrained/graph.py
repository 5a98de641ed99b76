"""Writing down a network's operations, one after another, for ONNX Runtime to run."""

from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Array = NDArray[Any]
Weights = dict[str, Array]
Value = str  # the name of what an operation gives

# Both networks learned from colours less this mean and over this spread.
MEAN, SPREAD = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])


class Graph:
    """From one `picture`, (row, column, colour) in bytes, to its `vector`."""

    def __init__(self, side: int) -> None:
        self.side = side
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def add(self, operation: str, *inputs: Value | Array, **settings: Any) -> Value:
        output = f"{operation}{len(self._nodes)}"
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._nodes.append(helper.make_node(operation, names, [output], **settings))
        return output

    def reshape(self, x: Value, *shape: int) -> Value:
        return self.add("Reshape", x, np.array(shape, np.int64))

    def picture(self) -> Value:
        """The input as the networks take it: standardised, and (1, colour, row, column)."""
        x = self.add("Transpose", "picture", perm=[2, 0, 1])
        x = self.reshape(self.add("Cast", x, to=TensorProto.FLOAT), 1, 3, self.side, self.side)
        x = self.add("Sub", x, 255 * MEAN[:, None, None])
        return self.add("Mul", x, 1 / (255 * SPREAD[:, None, None]))

    def finish(self, vector: Value) -> bytes:
        shape, flat = [self.side, self.side, 3], self.reshape(vector, -1)
        graph = helper.make_graph(
            [*self._nodes, helper.make_node("Identity", [flat], ["vector"])],
            "encoder",
            [helper.make_tensor_value_info("picture", TensorProto.UINT8, shape)],
            [helper.make_tensor_value_info("vector", TensorProto.FLOAT, None)],
            self._constants,
        )
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=9)
        return bytes(model.SerializeToString())

    def session(self, vector: Value) -> Any:
        """It runs on the thread that calls it, since a picture a core beats sharing each out."""
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(self.finish(vector), options, ["CPUExecutionProvider"])

    def _constant(self, array: Array) -> Value:
        name = f"constant{len(self._constants)}"
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self._constants.append(numpy_helper.from_array(array, name))
        return name
