"""The manual's examples, homework solutions and links, tried on a real server."""

import re
import subprocess
from pathlib import Path

import pytest

from picturespace.strict import MOST_PICTURES
from picturespace.web import limits
from tests.web.uploads import drawing, drawn_files

ROOT = Path(__file__).parent.parent
ADDRESS = "http://127.0.0.1:8000"


def text_of(name, server=ADDRESS):
    return (ROOT / name).read_text("utf-8").replace(ADDRESS, server)


def blocks(name, language, server):
    found = re.findall(f"```{language}\n(.*?)```", text_of(name, server), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("name", ["docs/api.md", "docs/homework-solutions.md"])
def test_the_python_runs_and_its_assertions_hold(server, name):
    names = {}
    for block in blocks(name, "python", server):
        exec(compile(block, name, "exec"), names)


def test_the_python_interfaces_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in (drawn_files(each=5) | {"new/1.png": drawing("ring")}).items():
        (path := Path(name.replace("drawn", "photos"))).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    (block,) = blocks("docs/python.md", "python", ADDRESS)
    exec(block, {})


def test_the_curl_example_runs(server):
    for block in blocks("docs/api.md", "sh", server):
        assert b'"named":["disc"]' in subprocess.check_output(["sh", "-c", block])


def test_the_api_page_lists_every_endpoint(api, server):
    paths = [path for path in api.get(f"{server}/openapi.json").json()["paths"] if "/v1/" in path]
    listed = set(re.findall(r"(/[\w/{}-]+)`", text_of("docs/api.md")))
    assert {path.removeprefix("/api/v1") for path in paths} <= listed


def test_the_stated_limits_are_the_real_ones():
    text = text_of("docs/deploying.md")
    sizes = [
        f"{size >> 20} MB" for size in (limits.JSON_BYTES, limits.UPLOAD_BYTES, limits.HELD_BYTES)
    ]
    counts = [f"{count:,}" for count in (limits.JSON_VALUES, MOST_PICTURES, limits.GRID_PICTURES)]
    counts += [
        f"{limits.ANSWERED_PICTURES:,}; {limits.PACKED_PICTURES}; {limits.TAUGHT_PICTURES:,}"
    ]
    times = [
        f" {time} s"
        for time in (limits.REQUEST_SECONDS, limits.TRAINING_SECONDS, limits.STALL_SECONDS)
    ]
    assert [limit for limit in sizes + counts + times if limit not in text] == []


def test_links_between_pages_lead_somewhere():
    for page in [ROOT / "README.md", ROOT / "models/README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page, target)
