import json
import os
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import httpx
import numpy as np
import pytest
from typer.testing import CliRunner

from picturespace.cli import cli
from picturespace.encoders.pretrained.weights import PUBLISHED, fetch
from picturespace.encoders.reference import STORED
from picturespace.errors import NoWeights
from picturespace.store import MODELS
from picturespace.wording import command
from tests.hub import no_connection
from tests.server import ASSETS, PROGRAM, serving

ROOT = Path(__file__).parent.parent
FOLDERS = ("app", "models", "static", "templates")


def run(*words, **options):
    done = subprocess.run(words, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def installed(tmp_path):
    """Where the wheel was installed. An install from git is the same, byte for byte."""
    source, wheel, cloned = (tmp_path / name for name in ("source", "wheel", "cloned"))
    made = shutil.ignore_patterns("__pycache__", "*.d.ts")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, source / name, ignore=made)
    expected = {name.removeprefix("app/"): data for name, data in contents(source).items()}
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    plain = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}  # none of the developer's settings
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for words in (["init"], ["add", "."], [*author, "commit", "--message=Try"]):
        run("git", *words, cwd=source, env=plain)
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)

    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-compile")
    origins = {wheel: next(source.glob("dist/*.whl")), cloned: f"git+{source.as_uri()}"}
    for site, origin in origins.items():
        run(sys.executable, "-m", "pip", "install", *offline, "--target", site, origin, env=plain)
        assert contents(site / "picturespace") == expected
    assert contents(wheel / "bin") == contents(cloned / "bin")
    return wheel


def test_an_install_runs_the_course_the_lab_and_explore_from_any_folder(
    installed, tmp_path, weights
):
    program, folder = str(installed / "bin/picturespace"), tmp_path / "elsewhere"
    env = {"PYTHONPATH": str(installed), "PICTURESPACE_CACHE": str(tmp_path / "cache")}
    folder.mkdir()
    (installed / "picturespace/static/icon.svg").write_text("installed")
    with (
        serving(program=program, env=env, cwd=folder) as running,
        httpx.Client(base_url=running.url, timeout=120) as site,
    ):
        icon = re.search(r"/static/\w+/icon.svg", site.get("/").text)[0]
        (installed / "picturespace/static/icon.svg").write_text("edited since the start")
        assert site.get(icon).text == "installed"
        assert not icon.startswith(ASSETS)  # one changed file gives them all a new address
        for path in ("/", "/digits", "/networks", "/vectors", "/photos", "/lab", "/docs"):
            site.get(path).raise_for_status()

        crops = site.get("/api/v1/photographs/crops").content
        imported = site.post("/api/v1/imports", files={"file": ("crops.zip", crops)})
        some = json.loads(imported.text.splitlines()[1])
        images = [("file", ("image", b64decode(url.split(",")[1]))) for url in some["images"]]
        packed = site.post("/api/v1/embeddings/packed?encoder=mobilenet", files=images).json()
        packed["vectors"] |= some["vectors"]
        labels = [path.split("/")[1] for path in some["paths"]]
        taught = site.post("/api/v1/readers", json=packed | {"labels": labels}).json()
        assert taught["accuracy"] > 0.9

    # As on Windows, where what is printed to a pipe has no letters for this name.
    (folder / "写真.zip").write_bytes(crops)
    words = ("explore", "写真.zip", "--encoder", "pixels", "--no-open")
    run(program, *words, cwd=folder, env=os.environ | env | {"PYTHONIOENCODING": "ascii"})
    assert "astronaut" in (folder / "写真-space.html").read_text("utf-8")


def test_advice_names_the_command_as_it_must_be_typed(monkeypatch):
    scripts = Path(PROGRAM).parent
    monkeypatch.chdir(scripts.parents[1])
    monkeypatch.setenv("PATH", "")
    assert command("download") == f"“{Path(*scripts.parts[-2:], 'picturespace')} download”"
    monkeypatch.setenv("PATH", str(scripts))
    assert command("download") == "“picturespace download”"


@pytest.mark.parametrize(("system", "workers"), [("Windows", 1), ("Darwin", 2)])
def test_windows_gets_one_worker(monkeypatch, system, workers):
    started = {}
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("uvicorn.run", lambda _, **options: started.update(options))
    monkeypatch.setattr("gc.disable", lambda: None)  # no server starts, to enable it again
    monkeypatch.setenv("PICTURESPACE_ADDRESSES", "")
    said = CliRunner().invoke(cli, ["serve", "--no-open", "--workers", "2"]).stdout
    assert (started["workers"], "one worker" in said) == (workers, workers == 1)


@pytest.mark.skipif(sys.platform == "win32", reason="the runtime may be there")
def test_windows_without_its_cpp_runtime_is_told_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    shutil.copytree(MODELS / "photographs", tmp_path / "photos")
    words = ["explore", str(tmp_path / "photos"), "--no-open", "--out", str(tmp_path / "out.html")]
    done = CliRunner().invoke(cli, words)
    assert (done.exit_code, "winget install" in done.stderr) == (1, True)
    with pytest.raises(NoWeights, match="winget install"):
        PUBLISHED["mobilenet"].require()
    assert list(fetch([])) == [(0, 0)]  # an encoder with no weights needs no runtime


def test_train_rebuilds_the_models_and_says_what_it_kept(tmp_path, tmp_path_factory):
    no_weights = os.environ | no_connection(tmp_path_factory.mktemp("cache"))
    said = run(PROGRAM, "train", "--into", tmp_path, "--seeds", "1", env=no_weights)
    assert "Kept the results on photographs" in said
    assert "Kept the digit readers" in said
    kept = {"linear-reader.npz", "conv-reader.npz", "linear-distorted.npz", "fullsize.npz"}
    stored = {path.name for path in MODELS.iterdir() if path.suffix in (".npz", ".json")}
    assert {path.name for path in tmp_path.iterdir() if path.is_file()} == stored - kept

    def both(name):
        return (json.loads((at / f"{name}.json").read_bytes()) for at in (tmp_path, MODELS))

    first, hundred = both("hundred-seeds")
    assert (first, len(hundred)) == ([pytest.approx(hundred[0], abs=1e-4)], 100)
    first, twenty = both("twenty-seeds")
    assert (first["seeds"][0].keys(), len(twenty["seeds"])) == (twenty["seeds"][0].keys(), 20)
    assert first["once"] == pytest.approx(twenty["once"], abs=0.002)
    # Some seeds magnify the rounding that differs between processors. The first does not.
    first, hundred = both("nearness-seeds")
    assert first == {name: pytest.approx(seeds[:1], abs=0.002) for name, seeds in hundred.items()}
    rebuilt, original = both("digit-views")  # t-SNE magnifies rounding, so the places may differ
    for name in ("sphere_keeps", "map_keeps"):
        assert rebuilt[name] == pytest.approx(original[name], abs=0.02)
    for recipe, file in STORED.items():
        rebuilt, original = (network["weights"] for network in both(file))
        probe = set() if recipe.loss == "naming" else {"scores", "scores_bias"}
        for name in original.keys() - probe:
            np.testing.assert_allclose(rebuilt[name], original[name], atol=1e-6)
    rebuilt, original = (np.load(at / "two-towers.npz") for at in (tmp_path, MODELS))
    for name in rebuilt:
        np.testing.assert_allclose(rebuilt[name], original[name], atol=1e-6)
    for name in ("pictures.npz", "digit-examples.npz"):
        for key, array in np.load(MODELS / name).items():
            np.testing.assert_allclose(np.load(tmp_path / name)[key], array)


def test_train_names_a_missing_data_file(tmp_path):
    done = CliRunner().invoke(cli, ["train", "--into", str(tmp_path), "--optdigits", str(tmp_path)])
    assert (done.exit_code, "missing" in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_train_will_not_cut_the_lessons_hundred_seeds_short():
    done = subprocess.run([PROGRAM, "train", "--seeds", "1"], capture_output=True)
    assert done.returncode == 2
    assert b"hundred" in done.stderr
