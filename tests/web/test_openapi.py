"""Every endpoint against its own schema: its examples, its limits, and generated requests."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx
import jsonschema_rs
import numpy as np
import pytest

from tests.exploring.samples import npy
from tests.web.uploads import drawing, drawn_zip

JSON, FORM, LINES = "application/json", "multipart/form-data", "application/x-ndjson"
SETTINGS = """
seed = 1
request-timeout = 200
suppress-health-check = ["all"]
generation = { max-examples = 15, database = "none" }

# It has three fields, and trains for a second whatever they hold.
[[operations]]
include-path = "/api/v1/captions/train"
generation.max-examples = 3
"""
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)


@pytest.fixture(scope="module")
def site(server):
    with httpx.Client(base_url=server, timeout=120) as client:
        yield client


@pytest.fixture(scope="module")
def document(site):
    return site.get("/openapi.json").json()


def resolved(document, schema):
    name = schema.get("$ref", "").rpartition("/")[2]
    return document["components"]["schemas"][name] if name else schema


def posts(document, media_type):
    """Each path that takes such a body, with the body's schema."""
    for path, methods in document["paths"].items():
        if (
            body := methods.get("post", {})
            .get("requestBody", {})
            .get("content", {})
            .get(media_type)
        ):
            yield path, resolved(document, body["schema"])


def check(document, path, response):
    """The answer is one that the schema describes. So is each line of a stream, which ends."""
    described = document["paths"][path][response.request.method.lower()]["responses"]
    media_type = response.headers["content-type"]
    content = described[str(response.status_code)]["content"][media_type]
    if media_type in (JSON, LINES):
        schema = content["schema"] | {"components": document["components"]}
        validator = jsonschema_rs.validator_for(schema)
        for answer in (answers := [json.loads(line) for line in response.content.splitlines()]):
            validator.validate(answer)
        assert media_type == JSON or answers[-1].get("last") or answers[-1]["detail"]


def test_generated_requests_get_no_500_and_no_answer_outside_the_schema(server, tmp_path, weights):
    (tmp_path / "schemathesis.toml").write_text(SETTINGS)
    program = Path(sys.executable).with_name("schemathesis")
    command = [program, "run", f"{server}/openapi.json", "--phases=fuzzing", f"--checks={CHECKS}"]
    hooks = {"SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("fuzzing.py"))}
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | hooks, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout[-6000:]


def test_every_json_endpoint_has_examples_that_work_and_fit_the_schema(site, document, weights):
    bodies = [(path, body) for path, schema in posts(document, JSON) for body in schema["examples"]]
    assert len(bodies) > 50
    for path, body in bodies:
        check(document, path, site.post(path, json=body).raise_for_status())


def test_every_get_works_with_the_examples_of_its_parameters(site, document):
    for path, methods in document["paths"].items():
        if "get" in methods:
            values = {
                at["name"]: at["schema"].get("enum", [0])[0]
                if "examples" not in at
                else at["examples"]["example"]["value"]
                for at in methods["get"].get("parameters", ())
            }
            check(document, path, site.get(path.format(**values)).raise_for_status())


def test_every_stated_bound_of_a_field_is_kept(site, document):
    tried = 0
    for path, schema in posts(document, JSON):
        example = schema["examples"][0]
        for name, field in schema["properties"].items():
            for form in field.get("anyOf", [field]):
                given, most = example.get(name), form.get("maxItems")
                past = [form["maximum"] + 1] if "maximum" in form else []
                past += [form["minimum"] - 1] if "minimum" in form else []
                past += ["a" * (form["maxLength"] + 1)] if "maxLength" in form else []
                if most and isinstance(given, list) and most * len(str(given[0])) < 1_000_000:
                    past.append(given[:1] * (most + 1))
                for value in past:
                    refused = site.post(path, json=example | {name: value})
                    assert refused.status_code in (413, 422), (path, name)
                    assert refused.json()["detail"].startswith(name), (path, refused.text)
                    tried += 1
    assert tried > 100


RING = drawing("ring")
RECORD = {"pictures": [{"label": "ring", "name": "1.png", "size": len(RING)}]}
ZIP = {"file": ("a.zip", drawn_zip(each=3, **{"drawn/labels.csv": "file,label\nring/1.png,O"}))}
# What an upload is given, where a zip of pictures would not do or is not all.
FORMS = {
    "/api/v1/digits/from-image": [{"file": ("a.png", RING)}],
    "/api/v1/embeddings/packed": [{"file": ("a.png", RING)}],
    "/api/v1/projects": [{"project": ("p", json.dumps(RECORD).encode()), "images": ("i", RING)}],
    "/api/v1/explorations": [
        ZIP,
        {"file": ("a.npy", npy(np.eye(5)))},
        {"file": ("a.csv", b"name,x,y\na,1,0\nb,0,1\nc,1,1\nd,2,1\n")},
    ],
}


def damaged(data, rng):
    """Cut short, or with a few bytes changed."""
    changed = np.frombuffer(data, np.uint8).copy()
    changed[rng.integers(len(data), size=3)] = rng.integers(256, size=3)
    return data[: rng.integers(len(data))] if rng.random() < 0.3 else changed.tobytes()


def test_every_upload_takes_real_files_survives_damaged_ones_and_refuses_too_many(site, document):
    rng = np.random.default_rng(0)
    for path, _ in posts(document, FORM):
        known = {at["name"] for at in document["paths"][path]["post"].get("parameters", ())}
        for form in FORMS.get(path, [ZIP]):
            field, (name, data) = next(iter(form.items()))
            is_pictures = "encoder" in known and name.endswith((".zip", ".png"))
            url = f"{path}?encoder=colours" if is_pictures else path
            check(document, path, site.post(url, files=form).raise_for_status())
            for _ in range(8):
                files = form | {field: (name, damaged(data, rng))}
                check(document, path, site.post(url, files=files))
        assert site.post(path, files=[(field, ("a.png", b""))] * 1001).status_code == 413
