"""The graphs, held to the reference implementations.

check-values.json holds what timm 1.0.32 (`num_classes=0`) and transformers 5.27.1
(`pooler_output`) give in float32, for the middle squares of two supplied photographs, to 4 places.
"""

import json
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from safetensors.numpy import load_file

from picturespace.datasets.photographs import PHOTOGRAPHS
from picturespace.encoders.images import encode_files, joined
from picturespace.encoders.pretrained import dinov2
from picturespace.encoders.pretrained.graph import Graph
from picturespace.files.archives import File
from picturespace.files.photos import SIDE, read_square
from picturespace.space.cosines import lengths, paired_cosines

CHECKS = json.loads(Path(__file__).with_name("check-values.json").read_text())
REFERENCE = {name: np.array(list(rows.values())) for name, rows in CHECKS.items()}
FILES = [File.of(name, PHOTOGRAPHS[name].read()) for name in CHECKS["dinov2"]]
NETWORKS = ("mobilenet", "dinov2")


@pytest.fixture(scope="module")
def vectors(weights):
    return encode_files(FILES, NETWORKS)


def test_mobilenet_gives_timms_numbers(vectors):
    assert_allclose(vectors["mobilenet"], REFERENCE["mobilenet"], atol=1e-3)


def test_dinov2s_graph_gives_the_numbers_of_transformers(weights):
    graph = Graph(SIDE)
    session = graph.session(dinov2.build(graph, load_file(weights["dinov2"].require()), exact=True))
    exact = [session.run(None, {"picture": read_square(each.read())})[0] for each in FILES]
    assert_allclose(exact, REFERENCE["dinov2"], atol=2e-3)


def test_dinov2_in_8_bits_stays_close(vectors):
    assert paired_cosines(vectors["dinov2"], REFERENCE["dinov2"]).min() > 0.985


def test_photo_is_the_two_at_length_one(vectors):
    halves = np.split(joined(vectors, "photo"), [1280], axis=1)
    for half, name in zip(halves, NETWORKS, strict=True):
        assert_allclose(half * lengths(vectors[name])[:, None], vectors[name], rtol=1e-5)


def test_a_vector_does_not_depend_on_its_company(vectors):
    others = [File.of(name, PHOTOGRAPHS[name].read()) for name in ("galaxies", "brick")]
    for company in ([], others):
        again = encode_files([*company, FILES[0]], NETWORKS)
        for name in NETWORKS:
            assert_array_equal(again[name][-1], vectors[name][0])
