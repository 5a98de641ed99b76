"""The plain FastAPI routes that ours are compared with. Each comes as `def` and as `async def`."""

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
reader = LogisticRegression()
reader.classes_ = np.arange(10)
reader.coef_, reader.intercept_ = linear_reader().weights, linear_reader().biases
model = stored_model(Recipe())
runtime = session(model.network)


class Digit(BaseModel):
    counts: list[int]


class Reading(Digit):
    digit: int
    scores: list[float]
    probabilities: list[float]
    point: list[float]


class Pictures(BaseModel):
    pictures: list[list[list[float]]]


class Vectors(BaseModel):
    kinds: list[str]
    vectors: list[list[float]]
    lengths: list[float]
    probabilities: list[list[float]]
    named: list[str]


@app.post("/def/digits/read")
def read(body: Digit) -> Reading:
    point = np.array([body.counts]) / 16
    scores, probabilities = reader.decision_function(point)[0], reader.predict_proba(point)[0]
    return Reading(
        digit=int(scores.argmax()),
        scores=scores.tolist(),
        probabilities=probabilities.tolist(),
        counts=body.counts,
        point=point[0].tolist(),
    )


@app.post("/async/digits/read")
async def read_on_the_loop(body: Digit) -> Reading:
    return read(body)


@app.post("/def/vectors")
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


@app.post("/async/vectors")
async def vectors_on_the_loop(body: Pictures) -> Vectors:
    return vectors(body)
