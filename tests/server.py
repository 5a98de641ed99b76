"""Starting the real server, as a user would, on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from picturespace.course.static import version

ASSETS = f"/static/{version()}"
PROGRAM = str(Path(sys.executable).with_name("picturespace"))


class Running(NamedTuple):
    url: str
    process: subprocess.Popen


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def listening(command: Sequence[str], port: int, **options) -> Iterator[Running]:
    """Runs a program until the block ends, once it answers on the port."""
    url = f"http://127.0.0.1:{port}"
    process = subprocess.Popen(command, **{"stdout": subprocess.DEVNULL} | options)
    try:
        deadline = time.monotonic() + 60
        with httpx.Client(timeout=30) as client:
            while True:
                assert process.poll() is None, f"{command} ended before it answered"
                assert time.monotonic() < deadline, f"{command} never answered"
                try:
                    client.get(f"{url}/healthz")
                    break
                except httpx.TransportError:
                    time.sleep(0.01)
        yield Running(url, process)
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            raise


def serving(*arguments: str, program: str = PROGRAM, env: dict | None = None, **options):
    port = free_port()
    command = [program, "serve", "--no-open", "--port", str(port), *arguments]
    return listening(command, port, env=os.environ | (env or {}), **options)
