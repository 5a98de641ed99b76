"""`Job`, run in the browser, with each run ended by the test so that the order is certain."""

import pytest

from tests.server import ASSETS

BENCH = """async (assets) => {
  const { Signal, job, jobs } = await import(`${assets}/js/core/signals.js`);
  const bench = { runs: [], pending: {}, settled: 0, near: true };
  jobs.addEventListener("settled", () => bench.settled++);
  window.bench = bench;
  window.signal = (value) => new Signal(value);
  // Its answer is its name and inputs, such as "a(1)". A chain's answers nest: "b(a(1))".
  window.slow = (name, ...inputs) =>
    job(inputs, (values) => new Promise((resolve, reject) => {
      const answer = `${name}(${values})`;
      bench.runs.push(answer);
      bench.pending[answer] = { finish: () => resolve(answer), fail: () => reject(Error(answer)) };
    }));
  window.shown = (made) => Object.assign(made, { wanted: () => bench.near });
  window.job = job;
}"""


class Bench:
    def __init__(self, page):
        self.page = page

    def do(self, script):
        """Runs a script, and gives the runs that began because of it."""
        return self.page.evaluate(f"""async () => {{
          {script};
          await new Promise((resume) => setTimeout(resume));
          return bench.runs.splice(0);
        }}""")

    def finish(self, run):
        return self.do(f"bench.pending[{run!r}].finish()")

    def fail(self, run):
        return self.do(f"bench.pending[{run!r}].fail()")

    def __getitem__(self, expression):
        return self.page.evaluate(expression)


@pytest.fixture
def bench(page):
    page.goto("/room")  # a page with no jobs of its own
    page.evaluate(BENCH, ASSETS)
    return Bench(page)


@pytest.fixture
def single(bench):
    """The job `a` follows the signal `x`, and its first run is in flight."""
    assert bench.do("x = signal(1); a = shown(slow('a', x)); a.wake()") == ["a(1)"]
    return bench


@pytest.fixture
def chain(bench):
    """x → a → b → c. Only `c` is on screen, and the first run of `a` is in flight."""
    script = "x = signal(1); a = slow('a', x); b = slow('b', a); c = shown(slow('c', b)); c.wake()"
    assert bench.do(script) == ["a(1)"]
    return bench


def test_one_run_is_in_flight_and_the_next_takes_the_newest_input(single):
    assert single.do("x.set(2); x.set(3); a.wake(); x.set(4)") == []
    assert single.finish("a(1)") == ["a(4)"]
    assert single["[a.value, a.busy]"] == ["a(1)", True]
    assert single.finish("a(4)") == []
    assert single["[a.value, a.busy, bench.settled]"] == ["a(4)", False, 2]


def test_a_job_that_is_up_to_date_does_not_run_again(single):
    single.finish("a(1)")
    assert single.do("a.wake()") == []


def test_a_job_waits_until_every_input_has_a_value(bench):
    assert bench.do("x = signal(0); y = signal(); shown(slow('a', x, y)).wake()") == []
    assert bench.do("y.set(false)") == ["a(0,false)"]


def test_a_job_rests_while_unwanted_and_then_catches_up_in_one_run(single):
    assert single.do("x.set(2); bench.near = false") == []
    assert single.finish("a(1)") == []
    assert single.do("x.set(3); a.wake()") == []
    assert single.do("bench.near = true; a.wake()") == ["a(3)"]


def test_a_failure_keeps_the_last_value_and_is_not_tried_again_unasked(single):
    single.finish("a(1)")
    single.do("x.set(2)")
    assert single.fail("a(2)") == []
    assert single.do("a.wake()") == []
    assert single["[a.value, a.failure.message, a.busy]"] == ["a(1)", "a(2)", False]
    assert single["bench.settled"] == 2


@pytest.mark.parametrize(
    ("retry", "run"), [("a.stale = true; a.wake()", "a(1)"), ("x.set(2)", "a(2)")]
)
def test_a_retry_or_a_new_input_ends_a_failure(single, retry, run):
    single.fail("a(1)")
    assert single.do(retry) == [run]
    single.finish(run)
    assert single["[a.value, a.failure]"] == [run, None]


def test_an_input_that_came_during_a_failed_run_is_not_lost(single):
    single.do("x.set(2)")
    assert single.fail("a(1)") == ["a(2)"]


def test_work_that_throws_at_once_is_a_failure_too(bench):
    bench.do("a = shown(job([], () => { throw Error('at once') })); a.wake()")
    assert bench["[a.failure.message, a.busy]"] == ["at once", False]


def test_a_chain_runs_in_order(chain):
    assert chain.finish("a(1)") == ["b(a(1))"]
    assert chain.finish("b(a(1))") == ["c(b(a(1)))"]


def test_a_whole_chain_rests_with_its_last_job(chain):
    assert chain.do("bench.near = false; x.set(2)") == []
    assert chain.finish("a(1)") == []
    assert chain.do("bench.near = true; c.wake()") == ["a(2)"]


def test_during_a_drag_answers_pass_down_a_chain_and_the_newest_comes_last(chain):
    chain.do("x.set(2)")
    assert sorted(chain.finish("a(1)")) == ["a(2)", "b(a(1))"]
    assert chain.finish("b(a(1))") == ["c(b(a(1)))"]
    assert chain.finish("a(2)") == ["b(a(2))"]
    assert chain.finish("b(a(2))") == []
    assert chain.finish("c(b(a(1)))") == ["c(b(a(2)))"]


def test_a_job_does_not_pair_a_new_input_with_an_answer_to_the_old_one(bench):
    bench.do("x = signal(1); a = slow('a', x); b = slow('b', a); shown(slow('c', x, b)).wake()")
    for run in ("a(1)", "b(a(1))", "c(1,b(a(1)))"):
        bench.finish(run)
    assert bench.do("x.set(2)") == ["a(2)"]
    assert bench.finish("a(2)") == ["b(a(2))"]
    assert bench.finish("b(a(2))") == ["c(2,b(a(2)))"]


def test_a_failure_holds_up_what_follows_until_a_retry_succeeds(bench):
    bench.do("x = signal(1); y = signal(1); a = slow('a', x); b = shown(slow('b', a, y)); b.wake()")
    for run in ("a(1)", "b(a(1),1)"):
        bench.finish(run)
    bench.do("x.set(2)")
    assert bench.fail("a(2)") == []
    assert bench.do("y.set(2)") == []
    assert bench.do("a.stale = true; b.wake()") == ["a(2)"]
    assert bench.finish("a(2)") == ["b(a(2),2)"]


def test_two_followers_share_one_run(bench):
    script = "a = slow('a', signal(1)); shown(slow('b', a)).wake(); shown(slow('c', a)).wake()"
    assert bench.do(script) == ["a(1)"]
    assert bench.finish("a(1)") == ["b(a(1))", "c(a(1))"]


def test_a_job_records_the_requests_behind_its_present_value(bench):
    bench.do("""x = signal(0);
      a = shown(job([x], ([count], ask) => ask("digits/read", { counts: Array(64).fill(count) })));
      await a.wake();
      x.set(16);
      await new Promise((resume) => a.watch(() => a.busy || resume()))""")
    request = {"path": "digits/read", "body": {"counts": [16] * 64}}
    assert bench["a.calls"] == [request | {"answer": bench["a.value"]}]
