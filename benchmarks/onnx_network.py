"""The same network for ONNX Runtime, whose convolutions come in float32 only."""

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from picturespace.nn.convnet import ConvNet


def session(network: ConvNet) -> onnxruntime.InferenceSession:
    node, steps, before = helper.make_node, [], "pictures"
    for name in ("conv1", "conv2"):
        steps += [
            node("Conv", [before, name, f"{name}_bias"], [f"{name}_sums"], pads=[1] * 4),
            node("Relu", [f"{name}_sums"], [f"{name}_lit"]),
            node("MaxPool", [f"{name}_lit"], [f"{name}_maps"], kernel_shape=[2, 2], strides=[2, 2]),
        ]
        before = f"{name}_maps"
    steps += [
        node("Flatten", [before], ["flat"]),
        node("Gemm", ["flat", "vector", "vector_bias"], ["dense"], transB=1),
        node("Tanh", ["dense"], ["vectors"]),
        node("Gemm", ["vectors", "scores", "scores_bias"], ["scored"], transB=1),
        node("Softmax", ["scored"], ["probabilities"]),
    ]
    graph = helper.make_graph(
        steps,
        "shapes",
        [helper.make_tensor_value_info("pictures", TensorProto.FLOAT, ["n", 1, 16, 16])],
        [
            helper.make_tensor_value_info(n, TensorProto.FLOAT, None)
            for n in ("vectors", "probabilities")
        ],
        [
            numpy_helper.from_array(w.astype(np.float32), name)
            for name, w in network.weights.items()
        ],
    )
    model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 19)])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)
