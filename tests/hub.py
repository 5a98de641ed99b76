"""A stand-in for the Hugging Face hub, on loopback. It serves the real weights, or misbehaves."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

from picturespace.encoders.pretrained.weights import PUBLISHED
from tests.server import free_port

HELD_AT = 12_000_000  # bytes; the hub's client reports progress every 10 MB


class Hub(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.downloads: list[str] = []  # the names asked for
        self.alters = self.drops_once = False
        self.flowing = Event()  # clear it to hold each download at HELD_AT
        self.holding = Event()
        self.flowing.set()

    def environment(self, cache: Path) -> dict[str, str]:
        """For a process that is to use this hub, and a cache of its own."""
        return environment(f"http://127.0.0.1:{self.server_port}", cache)


def environment(address: str, cache: Path) -> dict[str, str]:
    unset = {"PICTURESPACE_WEIGHTS": "", "HF_HUB_OFFLINE": "0"}
    return unset | {"HF_ENDPOINT": address, "HF_HUB_CACHE": str(cache), "NO_PROXY": "127.0.0.1"}


def no_connection(cache: Path) -> dict[str, str]:
    return environment(f"http://127.0.0.1:{free_port()}", cache)


class Handler(BaseHTTPRequestHandler):
    server: Hub

    def do_HEAD(self):
        asked = (
            at
            for at in PUBLISHED.values()
            if f"{at.repository}/resolve/{at.revision}/" in self.path
        )
        published = next(asked, None)
        if not published:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("X-Repo-Commit", published.revision)
        self.send_header("ETag", f'"{published.sha256}"')
        self.send_header("Content-Length", str(published.size))
        self.end_headers()
        return published

    def do_GET(self):
        if not (published := self.do_HEAD()):
            return
        hub, content = self.server, published.require().read_bytes()
        hub.downloads.append(published.name)
        with suppress(ConnectionError):
            self.wfile.write(content[:HELD_AT])
            if hub.drops_once:
                hub.drops_once = False
                return
            hub.holding.set()
            hub.flowing.wait(120)
            self.wfile.write(content[HELD_AT:][:: -1 if hub.alters else 1])

    def log_message(self, *_):
        pass


@contextmanager
def mock_hub() -> Iterator[Hub]:
    """The `weights` fixture must have run."""
    with Hub() as hub:
        Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.flowing.set()
            hub.shutdown()
