"""One learner's page, while thirty others keep the same worker busy."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier, Event

import httpx
from playwright.sync_api import expect

from tests.browser.figures import opened

OTHERS = 30


@contextmanager
def others_training(server):
    """All have begun when the block starts, and none has ended or failed when it ends."""
    begun, leaving = Barrier(OTHERS + 1, timeout=120), Event()

    def train(seed):
        body = {"network": {"seed": seed, "epochs": 1000, "batch": 8}}
        with client.stream("POST", f"{server}/api/v1/trainings", json=body) as response:
            lines = response.iter_lines()
            next(lines)
            begun.wait()
            response.raise_for_status()
            return any(leaving.is_set() for _ in lines)

    with httpx.Client(timeout=120) as client, ThreadPoolExecutor(OTHERS) as pool:
        stayed = pool.map(train, range(OTHERS))
        try:
            begun.wait()
            yield
        finally:
            leaving.set()
        assert all(stayed)


def test_play_reaches_the_same_end_while_thirty_others_train(new_page, server):
    page = new_page(reduced_motion="reduce")  # so Play shows each epoch as soon as it comes
    many = opened(page, "/networks?figure=how-many", "how-many")
    many.choose("2")
    many.press("Play")
    many.says("With 2 neurons and 30 epochs")
    alone = many.settle().summary.text_content()
    many.choose("1")
    many.says("With 1 neuron")
    many.slide("Epoch", 0)
    with others_training(server):
        with page.expect_request("**/dense/train"):
            many.choose("2")
        many.press("Play")
        expect(many.summary).to_have_text(alone, timeout=120_000)
        many.settle()
