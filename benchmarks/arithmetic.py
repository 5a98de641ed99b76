"""Training and reading on one thread, beside PyTorch and ONNX Runtime at their best settings."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
import torch
from torch.nn import functional

from benchmarks.measuring import Result, fastest, race
from benchmarks.onnx_network import session
from picturespace.datasets.labelled import Labelled
from picturespace.datasets.shape_sets import TAUGHT
from picturespace.datasets.shapes import draw
from picturespace.encoders.recipe import Recipe
from picturespace.encoders.reference import stored_model
from picturespace.encoders.training import Training
from picturespace.nn.convnet import ConvNet, Design

Tensors = dict[str, torch.Tensor]
PRECISIONS = {"float32": torch.float32, "float64": torch.float64}
LAYOUTS = {"contiguous": torch.contiguous_format, "channels last": torch.channels_last}


def tensors(network: ConvNet, precision: str, layout: str) -> Tensors:
    made = {
        name: torch.tensor(w, dtype=PRECISIONS[precision]) for name, w in network.weights.items()
    }
    return {n: w.to(memory_format=LAYOUTS[layout]) if w.ndim == 4 else w for n, w in made.items()}


def torch_vectors(w: Tensors, x: torch.Tensor) -> torch.Tensor:
    for name in ("conv1", "conv2"):  # with ReLU after pooling, as in ours
        x = functional.max_pool2d(
            functional.conv2d(x, w[name], w[f"{name}_bias"], padding=1), 2
        ).relu()
    return functional.linear(x.flatten(1), w["vector"], w["vector_bias"]).tanh()


def torch_train(data: Labelled, precision: str, layout: str, mkldnn: bool) -> Tensors:
    """With no DataLoader, module or optimiser object, each of which would slow it."""
    torch.backends.mkldnn.enabled = mkldnn
    w = tensors(ConvNet.untrained(Design(), 0), precision, layout)
    learned = [tensor.requires_grad_() for tensor in w.values()]
    x, y = (
        torch.tensor(data.pictures[:, None], dtype=PRECISIONS[precision]),
        torch.tensor(data.labels),
    )
    order = np.random.default_rng(0)
    for _ in range(40):
        shuffled = torch.from_numpy(order.permutation(len(y)))
        for pictures, labels in zip(x[shuffled].split(16), y[shuffled].split(16), strict=True):
            scores = functional.linear(torch_vectors(w, pictures), w["scores"], w["scores_bias"])
            gradients = torch.autograd.grad(functional.cross_entropy(scores, labels), learned)
            with torch.no_grad():
                torch._foreach_add_(learned, gradients, alpha=-0.1)
    return w


def torch_read(w: Tensors, x: torch.Tensor, size: int) -> torch.Tensor:
    torch.backends.mkldnn.enabled = True
    with torch.inference_mode():
        return torch.cat([torch_vectors(w, part) for part in x.split(size)])


def versus(what: str, times: dict[str, float], ours: str, peer: str, **targets: float) -> Result:
    name, best = fastest(times, peer)
    detail = f"{1000 * times[ours]:.1f} ms against {1000 * best:.1f} ms ({name})"
    return Result(what, best / times[ours], "×", detail=detail, **targets)


def training() -> Iterator[Result]:
    ours = Training.on_shapes(Recipe())
    data = ours.data
    peer = torch_train(data.training, "float64", "contiguous", True)["vector"].detach()
    np.testing.assert_allclose(ours.run().network.weights["vector"], peer, atol=1e-8)
    contenders = {"ours": ours.run}
    for settings in product(PRECISIONS, LAYOUTS, (True, False)):
        name = "PyTorch {}, {}, oneDNN {}".format(*settings)
        contenders[name] = partial(torch_train, data.training, *settings)
    yield versus(
        "Training the reference recipe", race(contenders), "ours", "PyTorch", must=2, aim=3
    )


def reading() -> Iterator[Result]:
    network, pictures = stored_model(Recipe()).network, draw(TAUGHT, 10_000, seed=99)
    single = ConvNet(network.design, {n: w.astype(np.float32) for n, w in network.weights.items()})
    singles, runtime = pictures.astype(np.float32), session(network)

    def onnx_read(size: int) -> np.ndarray:
        parts = np.split(singles[:, None], range(size, len(singles), size))
        return np.concatenate([runtime.run(["vectors"], {"pictures": part})[0] for part in parts])

    contenders = {
        "ours float64": lambda: network.read(pictures, "vector")[0],
        "ours float32": lambda: single.read(singles, "vector")[0],
    }
    for size in (32, 128, 512, 2048):
        contenders[f"ONNX Runtime float32, batches of {size}"] = partial(onnx_read, size)
        for precision, layout in product(PRECISIONS, LAYOUTS):
            x = torch.tensor(pictures[:, None], dtype=PRECISIONS[precision])
            name = f"PyTorch {precision}, {layout}, batches of {size}"
            contenders[name] = partial(torch_read, tensors(network, precision, layout), x, size)
    for read in contenders.values():
        np.testing.assert_allclose(read(), contenders["ours float64"](), atol=1e-4)
    times, what = race(contenders, rounds=5), "Vectors of 10,000 pictures"
    yield versus(f"{what}, float64 as served", times, "ours float64", "PyTorch float64", must=2)
    yield versus(f"{what}, float32", times, "ours float32", "PyTorch float32")
    yield versus(f"{what}, float64 against ONNX", times, "ours float64", "ONNX", aim=1)
    yield versus(f"{what}, float32 against ONNX", times, "ours float32", "ONNX")


def run() -> Iterator[Result]:
    torch.set_num_threads(1)
    yield from training()
    yield from reading()
