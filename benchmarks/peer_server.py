"""The plain FastAPI routes that ours are compared with. Each comes as `def` and as `async def`."""

from collections.abc import Callable

import numpy as np
from fastapi import FastAPI
from pydantic import BaseModel
from sklearn.linear_model import LogisticRegression

from benchmarks.onnx_network import session
from picturespace.digits.linear import linear_reader
from picturespace.encoders.recipe import Recipe
from picturespace.encoders.reference import stored_model
from picturespace.nn.speed import tune_for_small_arrays

tune_for_small_arrays()
app = FastAPI()
weights, biases = linear_reader().weights, linear_reader().biases
reader = LogisticRegression()
reader.classes_ = np.arange(10)
reader.coef_, reader.intercept_ = weights, biases
model = stored_model(Recipe())
runtime = session(model.network)


class Digit(BaseModel):
    counts: list[int]


class Reading(Digit):
    digit: int
    scores: list[float]
    probabilities: list[float]
    point: list[float]
    inside: None = None


class Pictures(BaseModel):
    pictures: list[list[list[float]]]


class Vectors(BaseModel):
    kinds: list[str]
    vectors: list[list[float]]
    lengths: list[float]
    probabilities: list[list[float]]
    named: list[str]
    unlike: None = None


def route(peer: str, path: str) -> Callable[[Callable], None]:
    """Serves a function at /{peer}/def{path}, and on the event loop at /{peer}/async{path}."""

    def add(answer: Callable) -> None:
        async def on_the_loop(body: BaseModel) -> BaseModel:
            return answer(body)

        on_the_loop.__annotations__ = answer.__annotations__
        app.post(f"/{peer}/def{path}")(answer)
        app.post(f"/{peer}/async{path}")(on_the_loop)

    return add


def reading(body: Digit, point: np.ndarray, scores: np.ndarray) -> Reading:
    exponentials = np.exp(scores - scores.max())
    return Reading(
        digit=int(scores.argmax()),
        scores=scores.tolist(),
        probabilities=(exponentials / exponentials.sum()).tolist(),
        counts=body.counts,
        point=point.tolist(),
    )


@route("numpy", "/digits/read")
def read_with_numpy(body: Digit) -> Reading:
    point = np.array(body.counts) / 16
    return reading(body, point, weights @ point + biases)


@route("scikit-learn", "/digits/read")
def read_with_scikit_learn(body: Digit) -> Reading:
    point = np.array(body.counts) / 16
    return reading(body, point, reader.decision_function(point[None])[0])


@route("onnx", "/vectors")
def vectors(body: Pictures) -> Vectors:
    rows, probabilities = runtime.run(
        None, {"pictures": np.array(body.pictures, np.float32)[:, None]}
    )
    return Vectors(
        kinds=list(model.kinds),
        vectors=rows.tolist(),
        lengths=np.linalg.norm(rows, axis=1).tolist(),
        probabilities=probabilities.tolist(),
        named=[model.kinds[n] for n in probabilities.argmax(axis=1)],
    )
