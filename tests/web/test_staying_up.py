"""Limits, bounds and endings, on servers of their own."""

import json
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psutil
import pytest

from picturespace.web import limits
from tests.server import serving

JSON = {"content-type": "application/json"}
LONG = {"network": {"epochs": 1000}, "seeds": 20}
LARGE_STUDY = json.dumps(
    {"network": {"training_size": 15_000, "epochs": 0}, "among": "training"}
).encode()


def client_of(running):
    many = httpx.Limits(max_connections=None)
    return httpx.Client(base_url=f"{running.url}/api/v1", timeout=60, limits=many)


def cpu_seconds(process, over=0.5):
    before = sum(psutil.Process(process.pid).cpu_times()[:2])
    time.sleep(over)
    return sum(psutil.Process(process.pid).cpu_times()[:2]) - before


def send_raw(running, path, body, length=None, content_type="application/json"):
    """A request whose answer is read only if the test reads it."""
    connection = socket.create_connection(("127.0.0.1", httpx.URL(running.url).port), timeout=60)
    head = f"POST /api/v1{path} HTTP/1.1\r\nHost: x\r\nContent-Type: {content_type}\r\n"
    connection.sendall(f"{head}Content-Length: {length or len(body)}\r\n\r\n".encode() + body)
    return connection


def status_on(connection):
    return int(connection.recv(12)[-3:])


@pytest.fixture(scope="module")
def running():
    """For the tests that watch a server's processor time, and leave it idle."""
    with serving() as started:
        yield started


@pytest.fixture(scope="module")
def stalling():
    """A server held up by a stalled body and unread answers: its statuses now, and later.

    The time-out is waited for on a thread, while the tests between the first and the last run.
    """
    grid = json.dumps({"pictures": [f"held-out/{n % 240}" for n in range(1000)]}).encode()
    part = b'--a\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'

    def later():
        timed_out = status_on(stalled)
        time.sleep(1)
        return timed_out, api.post("/cosine-grid", content=grid, headers=JSON).status_code

    with serving() as running, client_of(running) as api, ExitStack() as stack:
        upload = part + bytes(150 << 20), 200 << 20, "multipart/form-data; boundary=a"
        stalled = stack.enter_context(send_raw(running, "/collections", *upload))
        unread = (stack.enter_context(send_raw(running, "/cosine-grid", grid)) for _ in range(5))
        now = {"refused": 503 in map(status_on, unread), "small": api.post("/study").status_code}
        yield now, stack.enter_context(ThreadPoolExecutor()).submit(later)


def test_stalled_bodies_and_unread_answers_count_towards_the_bound(stalling):
    now, _ = stalling
    assert now == {"refused": True, "small": 200}


@pytest.mark.skipif(sys.platform != "linux", reason="capping another process's memory needs Linux")
def test_bodies_past_a_limit_are_refused_under_a_cap_on_memory_and_time():
    with serving() as running, client_of(running) as api:
        process = psutil.Process(running.process.pid)
        api.post("/study")
        cap = process.memory_info().vms + (700 << 20)
        process.rlimit(psutil.RLIMIT_AS, (cap, cap))
        process.rlimit(psutil.RLIMIT_CPU, (20, 20))
        bodies = {
            "limit of 64 MB": (b" " * (1 << 20) for _ in range(200)),  # chunked
            "6,000,000 values": b'{"pictures": [[' + b"0," * 30_000_000 + b"0]]}",
            "answer would hold": json.dumps(
                {
                    "pictures": ["rings/0"] * 20_000,
                    "layer": "flat",
                    "network": {"epochs": 0, "filters": [4, 64]},
                }
            ),
        }
        for message, content in bodies.items():
            response = api.post("/vectors", content=content, headers=JSON)
            assert (response.status_code, message in response.json()["detail"]) == (413, True)
        many = {"pictures": [[0] * 16], "labels": ["a"], "names": [0] * 1_000_000}
        for body in ({"collection": many}, {str(n): 0 for n in range(300_000)}):
            assert api.post("/trainings", json=body).status_code == 422
        assert api.post("/study").status_code == 200


def test_a_stated_length_past_the_limit_is_refused_before_the_body_is_sent(server):
    with socket.create_connection(("127.0.0.1", httpx.URL(server).port), timeout=20) as connection:
        connection.sendall(
            b"POST /api/v1/vectors HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n"
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_past_the_bound_comes_a_503_while_reads_go_on_and_leaving_frees_the_server(running):
    with client_of(running) as api:
        with ExitStack() as streams:
            # All at once: one by one, each would wait for its turn among those before it.
            body = json.dumps(LONG).encode()
            sent = [
                streams.enter_context(send_raw(running, "/trainings", body)) for _ in range(128)
            ]
            assert set(map(status_on, sent)) == {200}
            for path in ("/trainings", "/study"):
                refused = api.post(path, json={"network": {"seed": 9}})
                assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
                assert "busy" in refused.json()["detail"]
            assert api.post("/digits/read", json={"counts": [3] * 64}).status_code == 200
            assert api.post("/study").status_code == 200
            assert cpu_seconds(running.process) > 0.05
        # Left alone, those trainings would keep it busy for an hour.
        assert any(cpu_seconds(running.process) < 0.03 for _ in range(20))
        assert api.post("/study", json={"network": {"seed": 9}}).status_code == 200


def test_a_plain_request_that_is_given_up_stops_its_training(running):
    with client_of(running) as api:
        with pytest.raises(httpx.ReadTimeout):
            api.post("/study", json={"network": {"epochs": 1000, "filters": [32, 32]}}, timeout=1)
        assert any(cpu_seconds(running.process) < 0.03 for _ in range(8))


def test_a_short_training_does_not_wait_for_a_long_one(api):
    with api.stream("POST", "/trainings", json=LONG) as long, ThreadPoolExecutor() as pool:
        short = pool.submit(api.post, "/trainings", json={"network": {"epochs": 2}})
        assert (long.status_code, len(short.result(timeout=30).text.splitlines())) == (200, 3)


def test_requests_for_one_recipe_share_one_training_even_if_the_first_leaves(running):
    def cost(seed, requests):
        """The server's CPU time for these requests, after one that is soon given up."""
        body = {"network": {"seed": seed, "epochs": 200}}
        before = sum(psutil.Process(running.process.pid).cpu_times()[:2])
        with ThreadPoolExecutor(requests + 1) as pool:
            given_up = pool.submit(api.post, "/network", json=body, timeout=0.2)
            time.sleep(0.05)
            answers = list(pool.map(lambda _: api.post("/network", json=body), range(requests)))
        assert isinstance(given_up.exception(), httpx.ReadTimeout)
        assert {answer.status_code for answer in answers} == {200}
        return sum(psutil.Process(running.process.pid).cpu_times()[:2]) - before

    with client_of(running) as api:
        assert cost(4, requests=8) < 3 * cost(5, requests=1)


def test_large_requests_that_are_given_up_are_dropped(running):
    with client_of(running) as api:
        with ExitStack() as connections:
            for _ in range(2):
                connections.enter_context(send_raw(running, "/study", LARGE_STUDY))
            assert cpu_seconds(running.process, over=1.5) > 0.1
            assert api.post("/study").status_code == 200
        assert any(cpu_seconds(running.process) < 0.03 for _ in range(4))


def test_large_trainings_share_one_bound_on_memory_and_small_requests_go_on():
    body = json.dumps({"network": {"training_size": 20_000}}).encode()
    with serving() as running, client_of(running) as api, ExitStack() as connections:
        # All at once: one by one, each would draw its pictures while the earlier ones trained.
        sent = [connections.enter_context(send_raw(running, "/trainings", body)) for _ in range(7)]
        statuses = sorted(map(status_on, sent))
        assert (set(statuses), statuses[2]) == ({200, 503}, 200)
        assert psutil.Process(running.process.pid).memory_info().rss < limits.HELD_BYTES + (
            150 << 20
        )
        assert api.post("/trainings", json={"network": {"epochs": 2}}).text.count("\n") == 3


def test_a_recipes_training_size_does_not_count_against_other_pictures(post):
    among = {"pictures": [f"held-out/{n % 240}" for n in range(300)], "labels": [0, 1, 2, 3] * 75}
    spread = post("/cosine-spread", network={"training_size": 20_000, "epochs": 0}, among=among)
    assert sum(spread["pairs"]) == 300 * 299 // 2


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_during_a_large_request_answers_503_and_prints_nothing(ending, tmp_path):
    with (
        (tmp_path / "errors").open("w") as errors,
        serving(stderr=errors) as running,
        send_raw(running, "/study", LARGE_STUDY) as connection,
    ):
        assert cpu_seconds(running.process, over=1) > 0.1
        running.process.send_signal(ending)
        assert status_on(connection) == 503
        running.process.wait(10)
    assert (tmp_path / "errors").read_text() == ""


def is_alive(process):
    """In a container, nothing may come to collect one that has ended."""
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_every_process_even_with_a_stream_open(ending, workers, tmp_path):
    with (
        (tmp_path / "errors").open("w") as errors,
        serving("--workers", workers, stderr=errors) as running,
        client_of(running) as api,
        api.stream("POST", "/trainings", json=LONG) as stream,
    ):
        assert stream.status_code == 200
        children = psutil.Process(running.process.pid).children(recursive=True)
        running.process.send_signal(ending)
        running.process.wait(10)
        deadline = time.monotonic() + 5
        while alive := list(filter(is_alive, children)):
            assert time.monotonic() < deadline, alive
            time.sleep(0.02)
    assert (tmp_path / "errors").read_text() == ""


def test_a_stalled_body_times_out_and_frees_the_server(stalling):
    _, later = stalling
    assert later.result() == (408, 200)
