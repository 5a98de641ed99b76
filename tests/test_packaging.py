import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import numpy as np
import pytest

from picturespace.store import MODELS
from tests.hub import no_connection
from tests.server import PROGRAM, serving

ROOT = Path(__file__).parent.parent
FOLDERS = ("app", "models", "static", "templates")


def test_the_wheel_holds_everything_and_serves_from_any_folder(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for name in FOLDERS:
        shutil.copytree(
            ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", "*.d.ts")
        )
    expected = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation"],
        cwd=source,
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(site)
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert packed == {f"picturespace/{name.removeprefix('app/')}" for name in expected}

    (site / "picturespace/static/icon.svg").write_text("from the wheel")
    with serving(env={"PYTHONPATH": str(site)}, cwd=tmp_path) as running:
        assert httpx.get(f"{running.url}/static/icon.svg").text == "from the wheel"
        for path in ("/", "/digits", "/vectors", "/lab", "/docs"):
            assert httpx.get(running.url + path).status_code == 200


def test_train_rebuilds_the_models_and_says_what_it_kept(tmp_path, tmp_path_factory):
    command = [PROGRAM, "train", "--into", tmp_path, "--nearness-seeds", "1"]
    no_weights = os.environ | no_connection(tmp_path_factory.mktemp("cache"))
    done = subprocess.run(command, check=True, capture_output=True, text=True, env=no_weights)
    assert "Kept the results on photographs" in done.stdout
    assert "Kept the digit readers" in done.stdout
    kept = {"linear-reader.npz", "conv-reader.npz", "linear-distorted.npz", "fullsize.npz"}
    stored = {path.name for path in MODELS.iterdir() if path.suffix in (".npz", ".json")}
    assert {path.name for path in tmp_path.iterdir() if path.is_file()} == stored - kept
    rebuilt, original = (
        json.loads((folder / "hundred-seeds.json").read_text()) for folder in (tmp_path, MODELS)
    )
    assert rebuilt == [pytest.approx(seed, abs=1e-4) for seed in original]
    assert len(json.loads((tmp_path / "twenty-seeds.json").read_text())["seeds"]) == 20
    first, hundred = (
        json.loads((folder / "nearness-seeds.json").read_text()) for folder in (tmp_path, MODELS)
    )
    assert first == {name: pytest.approx(seeds[:1], abs=0.002) for name, seeds in hundred.items()}
    for name in ("pictures.npz", "digit-examples.npz"):
        for key, array in np.load(MODELS / name).items():
            np.testing.assert_allclose(np.load(tmp_path / name)[key], array)


def test_train_names_a_missing_data_file(tmp_path):
    command = [PROGRAM, "train", "--into", tmp_path, "--optdigits", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "missing" in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_train_will_not_cut_the_lessons_hundred_seeds_short():
    done = subprocess.run([PROGRAM, "train", "--nearness-seeds", "1"], capture_output=True)
    assert done.returncode == 2
    assert b"hundred" in done.stderr
