"""The endpoints of the small dense networks."""

import gzip
import html
import json
import re
import zlib

import httpx
import pytest

XOR = {"points": [[0, 0], [0, 1], [1, 0], [1, 1]], "labels": [0, 1, 1, 0]}
ONE = {"weights": [[1, 1]], "biases": [0]}


def lines(api, path, **body):
    return [json.loads(line) for line in api.post(path, json=body).raise_for_status().iter_lines()]


def test_a_trained_networks_layers_can_be_sent_back(api, post):
    first, *_, last = lines(api, "/square/train", **XOR, hidden=[4, 3], seed=1)
    assert (first["epoch"], first["last"], last["epoch"], last["last"]) == (0, False, 500, True)
    assert post("/square/read", **XOR, layers=last["layers"])["right"] == last["right"] == 4


def test_the_streamed_network_is_the_one_that_reads_and_is_marked(api, post):
    network = {"hidden": 3, "seed": 5, "epochs": 4}
    epochs = lines(api, "/dense/train", network=network)
    assert [line["epoch"] for line in epochs] == [0, 1, 2, 3, 4]
    assert post("/dense/read", network=network, counts=[0] * 64)["layers"] == epochs[-1]["layers"]
    # Switching neurons off must not change the network that later requests share.
    silenced = post("/dense/marks", network=network, off=[0, 1, 2])
    assert sum(right > 0 for right in silenced["right"]) == 1
    assert sum(post("/dense/marks", network=network)["right"]) == epochs[-1]["right"]


def test_curves_have_a_validation_set_only_while_digits_are_left_over(api):
    assert lines(api, "/dense/curves", examples=898)[0]["validation"]["count"] == 300
    assert lines(api, "/dense/curves", examples=899)[0]["validation"] is None


@pytest.mark.parametrize(
    ("chapter", "printed"),
    [
        ("line", r"19\n"),
        ("hidden", r"25\n\[ 3 -3\] -1\.9\d*\n"),
        ("neurons", r"\[0\.4 4\.5 .*\] 3\n"),
    ],
)
def test_a_chapters_code_prints_what_its_figure_shows(server, capsys, chapter, printed):
    page = httpx.get(f"{server}/networks").text
    program = re.search(f'class="chapter" id="{chapter}".*?<pre>(.*?)</pre>', page, re.DOTALL)[1]
    program = html.unescape(re.sub("</?span.*?>", "", program))
    exec(program.replace("http://127.0.0.1:8000", server), {})
    assert re.fullmatch(printed, capsys.readouterr().out)


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("/square/train", XOR | {"labels": [0]}, "4 points, but 1 labels"),
        ("/square/train", XOR | {"hidden": [9]}, "hidden"),
        ("/square/train", XOR | {"hidden": [2, 2, 2]}, "hidden"),
        ("/square/train", {"points": [[0, 0]] * 301, "labels": [0] * 301}, "points"),
        ("/square/read", XOR | {"layers": [ONE, ONE]}, "layers[1] must have 1 weights"),
        ("/square/read", XOR | {"layers": [ONE | {"biases": [0, 0]}]}, "one bias for each"),
        ("/square/read", XOR | {"layers": [{"weights": [[1, 1]] * 2, "biases": [0, 0]}]}, "end on"),
        ("/dense/marks", {"off": [8]}, "run from 0 to 7"),
        ("/dense/train", {"network": {"hidden": 33}}, "hidden"),
        ("/dense/curves", {"examples": 1199}, "examples"),
    ],
)
def test_a_bad_request_is_refused_in_words(api, path, body, words):
    response = api.post(path, json=body)
    assert response.status_code == 422
    assert words in response.json()["detail"]


def test_a_gzipped_training_can_be_read_a_line_at_a_time(api):
    with api.stream("POST", "/dense/train", json={}, headers={"Accept-Encoding": "gzip"}) as answer:
        packed = b"".join(answer.iter_raw())
    plain = api.post("/dense/train", json={}, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers
    assert gzip.decompress(packed) == plain.content
    assert len(packed) < len(plain.content) / 2
    # A flush ends in these four bytes.
    first = packed[: packed.index(b"\0\0\xff\xff") + 4]
    assert zlib.decompressobj(wbits=31).decompress(first) == plain.content.splitlines(True)[0]
