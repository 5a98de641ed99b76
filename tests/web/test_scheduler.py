"""The scheduler, on a clock that only the jobs' own steps move."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from picturespace.web import scheduler as module
from picturespace.web.scheduler import HEAD_START, TURN_SECONDS, Scheduler, Share


@pytest.fixture
def race(monkeypatch):
    """Runs jobs of (steps, seconds a step, seconds used before), and gives when each one ended."""
    now, scheduler = [0.0], Scheduler()
    monkeypatch.setattr(module, "perf_counter", lambda: now[0])

    def job(steps, seconds, used):
        with scheduler.turns(share := Share(used)):
            for _ in range(steps):
                now[0] += seconds
                scheduler.pause(share)
            return now[0]

    def run(*jobs):
        with ThreadPoolExecutor(len(jobs)) as pool:
            with scheduler.turns(Share()):  # so that they all start together
                ends = [pool.submit(job, *each) for each in jobs]
                while len(scheduler.waiting) < len(jobs):
                    time.sleep(0.001)
            return [end.result() for end in ends]

    return run


def test_jobs_share_time_and_not_turns(race):
    small_steps, large_steps = race((1000, 0.001, 0), (100, 0.1, 0))
    assert small_steps == pytest.approx(2, abs=0.15)
    assert large_steps == pytest.approx(11)


def test_a_short_newcomer_does_not_wait_for_a_crowd(race):
    *_, short = race(*[(100, 0.001, 0)] * 30, (40, 0.001, -HEAD_START))
    assert short <= 0.04 + TURN_SECONDS
