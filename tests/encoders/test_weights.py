"""Fetching the weights, from a hub on loopback that can misbehave."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.hub import mock_hub, no_connection
from tests.server import PROGRAM, serving
from tests.web.uploads import drawing, drawn_zip

FETCH = """
from picturespace.encoders.pretrained.weights import PUBLISHED, fetch
list(fetch([PUBLISHED["mobilenet"]]))
PUBLISHED["mobilenet"].require()
"""


@pytest.fixture
def hub(weights):
    with mock_hub() as running:
        yield running


@pytest.fixture(params=["the cache", "a folder"])
def env(request, hub, tmp_path):
    folder = (
        {"PICTURESPACE_WEIGHTS": str(tmp_path / "weights")} if "folder" in request.param else {}
    )
    return hub.environment(tmp_path / "cache") | folder


def start(env, code=FETCH):
    command = [sys.executable, "-c", code]
    return subprocess.Popen(command, env=os.environ | env, stderr=subprocess.PIPE, text=True)


def outcome(process):
    _, said = process.communicate(timeout=120)
    return process.returncode, said


def large_files(folder):
    sizes = ((at, at.lstat().st_size) for at in folder.rglob("*"))
    return [at for at, size in sizes if size > 100_000]


def test_download_fills_a_folder_that_serves_with_no_connection(hub, tmp_path):
    command = [PROGRAM, "download", "--into", tmp_path / "stick"]
    env = os.environ | hub.environment(tmp_path / "cache")
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
    assert "Downloading dinov2: 100%" in done.stderr
    subprocess.run(command, env=env, capture_output=True, check=True)
    assert hub.downloads == ["mobilenet", "dinov2"]

    folder = (tmp_path / "stick").rename(tmp_path / "elsewhere")
    with serving("--weights", str(folder), env=no_connection(tmp_path / "cache")) as running:
        address, files = f"{running.url}/api/v1/embeddings", {"file": ("a.png", drawing("ring"))}
        assert len(httpx.post(address, files=files, timeout=120).json()["vectors"][0]) == 1664


def test_the_server_reports_progress_and_shares_one_download(hub, tmp_path):
    hub.flowing.clear()
    body, files = {"encoder": "mobilenet"}, {"file": ("a.png", drawing("ring"))}
    with (
        serving(env=hub.environment(tmp_path), stderr=subprocess.DEVNULL) as running,
        httpx.Client(base_url=f"{running.url}/api/v1", timeout=120) as api,
    ):
        assert api.post("/embeddings/packed?encoder=mobilenet", files=files).status_code == 409
        with api.stream("POST", "/encoders/download", json=body) as first:
            line = next(at for at in map(json.loads, first.iter_lines()) if at["done"])
        assert 0 < line["done"] < line["total"] == 14_184_144
        assert api.post("/study").status_code == 200  # waiting holds nobody up
        with api.stream("POST", "/encoders/download", json=body) as second:
            hub.flowing.set()
            *_, last = map(json.loads, second.iter_lines())
        assert (last["done"], last["last"], hub.downloads) == (last["total"], True, ["mobilenet"])
        missing = {at["name"]: at["bytes"] for at in api.get("/encoders").json()["encoders"]}
        assert missing == {"colours": 0, "mobilenet": 0, "dinov2": 88_249_960, "photo": 88_249_960}
        assert api.post("/embeddings?encoder=dinov2", files=files).status_code == 200


def test_with_no_connection_the_rest_works_and_the_message_says_what_to_do(tmp_path):
    env, files = no_connection(tmp_path), {"file": ("a.zip", drawn_zip(each=4))}
    with (
        serving(env=env) as running,
        httpx.Client(base_url=f"{running.url}/api/v1", timeout=120) as api,
    ):
        refused = api.post("/embeddings", files=files)
        (*_, last) = map(json.loads, api.post("/encoders/download").iter_lines())
        assert (refused.status_code, last) == (409, refused.json())
        assert "picturespace download --into" in last["detail"]
        for path in ("/imports", "/collections", "/embeddings?encoder=pixels"):
            assert api.post(path, files=files).status_code == 200

    done = subprocess.run(
        [PROGRAM, "download"], env=os.environ | env, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.strip()) == (1, last["detail"])

    (tmp_path / "drawn.zip").write_bytes(files["file"][1])
    load = f"ps.load({str(tmp_path / 'drawn.zip')!r})"
    code = f"import picturespace as ps; assert ps.train({load}).encoder == 'small'"
    status, said = outcome(start(env, code))
    assert (status, "Training the small network" in said) == (0, True)


def test_a_download_that_is_killed_or_dropped_is_finished_by_the_next(hub, env, tmp_path):
    hub.flowing.clear()
    killed = start(env)
    assert hub.holding.wait(120)
    killed.kill()
    outcome(killed)
    hub.flowing.set()
    hub.drops_once = True
    assert outcome(start(env))[0] == 0
    assert (len(hub.downloads), len(large_files(tmp_path))) == (3, 1)


def test_two_workers_starting_together_download_once(hub, env):
    both = [start(env), start(env)]
    assert [outcome(each)[0] for each in both] == [0, 0]
    assert hub.downloads == ["mobilenet"]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a limit on the size of files")
def test_a_disk_that_fills_is_named_and_left_clean(env, tmp_path):
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6))"
    status, said = outcome(start(env, full + FETCH))
    assert (status, large_files(tmp_path)) == (1, [])
    assert "could not be saved" in said.splitlines()[-1]
    assert outcome(start(env))[0] == 0


def test_altered_weights_are_never_used(hub, env, tmp_path):
    hub.alters = True
    status, said = outcome(start(env))
    assert (status, large_files(tmp_path)) == (1, [])
    assert "arrived altered" in said.splitlines()[-1]

    hub.alters = False
    assert outcome(start(env))[0] == 0
    (kept,) = large_files(tmp_path)
    whole = kept.read_bytes()
    kept.chmod(0o644)
    kept.write_bytes(whole[:-1] + b"?")
    assert outcome(start(env))[0] == 0
    assert [Path(at).read_bytes() == whole for at in large_files(tmp_path)] == [True]


def test_launching_imports_none_of_the_pretrained_networks_libraries():
    code = """
import sys, picturespace.cli
assert "numpy" not in sys.modules  # until `serve` has said how many threads it may start
import picturespace.web.main as main
main.create_app()
assert not {"onnx", "onnxruntime", "huggingface_hub", "safetensors"} & set(sys.modules)
"""
    assert outcome(start({}, code)) == (0, "")
