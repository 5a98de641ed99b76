import subprocess
import sys
from pathlib import Path

import httpx
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


def test_generated_requests_get_no_500_and_no_answer_outside_the_schema(server, tmp_path):
    program = Path(sys.executable).with_name("schemathesis")
    options = [
        "--seed=1",
        "--max-examples=15",
        "--phases=examples,fuzzing",
        "--request-timeout=200",
    ]
    options += ["--suppress-health-check=all", f"--checks={','.join(c.__name__ for c in CHECKS)}"]
    command = [program, "run", f"{server}/openapi.json", *options]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:]


def test_every_json_endpoint_has_examples_that_work_and_fit_the_schema(server):
    api_schema = schemathesis.openapi.from_url(f"{server}/openapi.json")
    document, tried = httpx.get(f"{server}/openapi.json").json(), 0
    for path, methods in document["paths"].items():
        content = methods.get("post", {}).get("requestBody", {}).get("content", {})
        if "application/json" in content:
            name = content["application/json"]["schema"]["$ref"].rpartition("/")[2]
            for body in document["components"]["schemas"][name]["examples"]:
                case = api_schema[path]["POST"].Case(body=body, media_type="application/json")
                assert case.call_and_validate(checks=CHECKS).status_code == 200, (path, body)
                tried += 1
    assert tried > 20
