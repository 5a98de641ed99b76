"""The command and the endpoint."""

import errno
import json
import re
import socket
import sys
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

import picturespace as ps
from picturespace.cli import cli
from picturespace.exploring import cache, pictures
from tests.exploring.samples import clustered, npy, swatch, swatches, written
from tests.exploring.test_reading import header_only


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(cli, ["explore", *map(str, words), "--no-open"])


def test_a_second_run_reuses_vectors_and_a_stopped_one_carries_on(command, tmp_path, monkeypatch):
    files, encoded, encode = swatches(each=10), [], pictures.encode
    folder = written(tmp_path / "photos", files)

    def counting(*given):
        if len(encoded) >= most:
            raise KeyboardInterrupt
        encoded.append(given)
        return encode(*given)

    monkeypatch.setattr(pictures, "encode", counting)
    most = 12
    stopped = command(folder, "--encoder", "pixels")
    assert (stopped.exit_code, stopped.stderr) == (130, "Stopped. Run it again to carry on.\n")
    most = 99
    assert "own kind for 100.0% (chance: 31.0%)" in command(folder, "--encoder", "pixels").stdout
    assert len(encoded) == 30
    files["red/red0.png"] = swatch("red", 777)
    written(folder, files)
    assert "29 pictures kept the vectors of" in command(folder, "--encoder", "pixels").stdout
    assert len(encoded) == 31
    assert (tmp_path / "photos-space.html").exists()
    now = {at.relative_to(folder).as_posix(): at.read_bytes() for at in folder.rglob("*.*")}
    assert now == files


def test_copies_in_a_first_run_are_not_said_to_be_from_an_earlier_one(tmp_path):
    folder = written(tmp_path, {f"{n}.png": swatch("red", n % 2) for n in range(24)})
    assert "earlier run" not in " ".join(ps.explore(folder, encoder="pixels").notes)


def test_the_cache_is_bounded_and_a_damaged_one_only_costs_time(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 250)
    with cache.Cache() as kept:
        for key in "abc":
            kept.put(key, {"x": bytes(100)})
    with cache.Cache() as kept:
        assert [bool(kept.get(key)) for key in "abc"] == [False, True, True]
    (cache.cache_folder() / "vectors.sqlite").write_bytes(b"damaged" * 99)
    with pytest.warns(UserWarning, match="will not be kept"):
        assert len(ps.explore(written(tmp_path, swatches(2)), encoder="pixels")) == 6


def test_the_command_writes_over_nothing_but_its_own_page(command, tmp_path):
    rows, labels = clustered(30)
    written(
        tmp_path,
        {"v.npy": npy(rows), "kinds.txt": "\n".join(map(str, labels)), "w.npy": npy(rows[:, :2])},
    )
    for _ in range(2):
        done = command("v.npy", "--labels", "kinds.txt", "--compare", "w.npy", "--out", "a.html")
        assert "100.0% (w.npy: " in done.stdout
    refused = command("v.npy", "--out", "kinds.txt")
    assert (refused.exit_code, "is not one of our pages" in refused.stderr) == (1, True)
    assert (tmp_path / "kinds.txt").read_text().startswith("0\n1\n")


def failing(number, words):
    def fail(*_):
        raise OSError(number, words)

    return fail


def test_with_no_port_the_page_is_written_and_out_is_not_blamed(command, tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "create_server", failing(errno.EACCES, "Permission denied"))
    done = command(written(tmp_path / "photos", swatches(2)), "--encoder", "pixels", "--search")
    assert (done.exit_code, "--out" in done.output, "Ctrl-C" in done.output) == (0, False, False)
    assert "no port would open: Permission denied." in done.stdout
    assert (tmp_path / "photos-space.html").exists()


@pytest.mark.parametrize("search", ["--search", "--no-search"])
def test_a_page_that_cannot_be_written_is_blamed_on_out(command, tmp_path, monkeypatch, search):
    folder = written(tmp_path / "photos", swatches(2))
    monkeypatch.setattr(Path, "write_text", failing(errno.ENOSPC, "No space left"))
    done = command(folder, "--encoder", "pixels", search)
    assert done.exit_code == 1
    assert re.search("^--out: .* cannot be written: No space left", done.stderr, re.MULTILINE)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems allow no such name")
def test_the_command_takes_names_that_are_not_utf_8(command, tmp_path):
    files = {f"caf{odd}/{n}.png": swatch("red", n) for odd in "\udce8\udce9" for n in range(2)}
    done = command(written(tmp_path / "photos", files), "--encoder", "pixels")
    assert (done.exit_code, "2 kinds" in done.stdout) == (0, True)


def test_the_endpoint_gives_the_sphere_first_and_what_python_gives(api):
    rows, labels = clustered(60, spread=1)
    rows[5] = 0
    files = [("file", ("v.npy", npy(rows))), ("file", ("labels.npy", npy(labels)))]
    files.append(("other", ("w.npy", npy(rows[:, :3]))))
    lines = [json.loads(line) for line in api.post("/explorations", files=files).iter_lines()]
    assert "sphere" in lines[0]
    assert ["map" in line for line in lines] == ["last" in line for line in lines] == [0, 0, 0, 1]
    whole = {name: value for line in lines for name, value in line.items()}
    space = ps.explore(rows, labels, other=rows[:, :3])
    assert whole["neighbours"] == space.neighbours.tolist()
    assert whole["suspects"] == space.suspects.tolist()
    assert (whole["agreement"], whole["score"]["right"]) == (space.agreement, space.score.right)
    assert (whole["set_aside"], whole["map"][5]) == ([5], [None, None])
    np.testing.assert_allclose(np.array(whole["sphere"], float), space.sphere, atol=1e-4)
    assert "map" not in api.post("/explorations?map=false", files=files).text.splitlines()[-1]
    # Places that owe nothing to the vectors keep about the share that chance would.
    files.append(("sphere", ("s.npy", npy(np.random.default_rng(0).normal(size=(60, 3))))))
    own = json.loads(api.post("/explorations?map=false", files=files).text.splitlines()[1])
    assert own["sphere_keeps"] == pytest.approx(10 / 58, abs=0.06) != whole["sphere_keeps"]


def test_the_endpoint_takes_pictures(api):
    files = [("file", pair) for pair in swatches(each=3).items()]
    lines = api.post("/explorations?encoder=pixels&map=false", files=files).text.splitlines()
    assert json.loads(lines[1])["score"]["right"] == len(json.loads(lines[2])["thumbnails"]) == 9


@pytest.mark.parametrize(
    ("query", "content", "status", "message"),
    [
        ("", header_only((20_001, 8)), 413, "limit of 20,000 vectors"),
        ("", header_only((5_000, 4096)), 413, "limit of 4,882 vectors of this width"),
        ("", b"", 422, "not a NumPy file"),
        ("?encoder=photo", npy(np.eye(3)), 422, "encoder: is for pictures"),
        ("?columns=1-2", npy(np.eye(3)), 422, "columns: is for a table"),
    ],
    ids=range(5),
)
def test_the_endpoints_refusals(api, query, content, status, message):
    response = api.post(f"/explorations{query}", files={"file": ("v.npy", content)})
    assert (response.status_code, message in response.json()["detail"]) == (status, True)


@pytest.mark.parametrize("needs", ["torch", "numpy"])
def test_the_manuals_examples_run(needs, tmp_path, monkeypatch):
    pytest.importorskip(needs)
    manual = (Path(__file__).parents[2] / "docs/exploring.md").read_text("utf-8")
    (block,) = [
        at for at in re.findall("```python\n(.*?)```", manual, re.S) if f"import {needs}" in at
    ]
    monkeypatch.chdir(tmp_path)
    exec(block, names := {})
    assert names["space"].score.accuracy > 0.9
