"""From a request's bytes to a checked `Ask`.

A JSON parser holds Python's interpreter lock from start to end, which no thread can get round. So a
very large body is handed to this module run as a program, and the event loop never waits for it.
"""

import gc
import json
import os
import pickle
import subprocess
import sys

from pydantic import ValidationError
from pydantic_core import from_json

from ..errors import BadInput, TooLarge
from . import limits
from .faults import refusal
from .schemas.ask import Ask

BYTES_A_SECOND = 1e8
APART_BYTES = 6_000_000  # about 50 ms of parsing


def parse(form: type[Ask], body: bytes) -> Ask:
    if len(body) < APART_BYTES:
        return _parse(form, body)
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as helper:
        assert helper.stdin
        assert helper.stdout
        pickle.dump(form, helper.stdin)
        helper.stdin.write(body)
        helper.stdin.close()
        result: Ask | BadInput = pickle.load(helper.stdout)  # written below, never by a client
    if isinstance(result, BadInput):
        raise result
    return result


def _parse(form: type[Ask], body: bytes) -> Ask:
    # A value takes far more memory once parsed, so they are counted first.
    if len(body) > limits.JSON_VALUES and sum(map(body.count, b",[{")) > limits.JSON_VALUES:
        raise TooLarge(
            f"body: it holds more than the limit of {limits.JSON_VALUES:,} values. "
            "Send it in several parts."
        )
    try:
        return form.model_validate(from_json(body.decode(json.detect_encoding(body)) or "{}"))
    except UnicodeDecodeError as error:
        raise BadInput(f"body: byte {error.start} is not UTF-8. Save the JSON as UTF-8.") from None
    except ValidationError as error:
        raise refusal(error.errors()[0]) from None
    except ValueError as error:
        fault = str(error).replace("recursion limit exceeded", "nested more than 200 deep")
        raise BadInput(f"body: is not valid JSON: {fault}.") from None


if __name__ == "__main__":
    gc.disable()  # nothing here lives long enough to need collecting
    source, sink = sys.stdin.buffer, sys.stdout.buffer
    try:
        pickle.dump(_parse(pickle.load(source), source.read()), sink)
    except BadInput as refused:
        pickle.dump(refused, sink)
    sink.flush()
    os._exit(0)  # the server is waiting, and a tidy ending would only keep it longer
