"""Back to a page that the browser has kept whole, in its back/forward cache.

Playwright turns that cache off, so these tests are here and not among Chromium's.
"""

import re

from tests.other_browsers.lab import OWN, add_zip, delete_all, has_kinds, is_empty, is_trained

IDLE = "return !document.querySelector('live-figure[data-state=busy]')"
NOTE_RETURN = "addEventListener('pageshow', ({ persisted }) => { window.persisted = persisted; })"
# A browser need not keep a page that is still waiting for an answer, and Firefox does not.
TRIES = 5


def restore_from_cache(tab):
    """Away and back, until the page is restored and not loaded afresh."""
    for _ in range(TRIES):
        tab.until(IDLE)
        tab.run(NOTE_RETURN)
        tab.visit("/room")
        tab.back()
        if tab.run("return window.persisted"):
            return
        tab.find("live-figure.loaded")
    raise AssertionError("The page was never kept in the back/forward cache.")


def test_a_lesson_still_reads_keeps_and_streams(tab):
    tab.visit("/digits")
    tab.figure("pad")
    restore_from_cache(tab)
    tab.press("pad", "Clear")
    tab.says("pad", "The pad is empty")
    tab.draw("oval 0")
    tab.says("pad", "The reader says 0")
    tab.until("return location.hash.includes('digit=s') && localStorage['picturespace-digit']")

    tab.visit("/networks?figure=how-many#grow-step=30")
    before = tab.says("how-many", "With 4 neurons and 30 epochs")
    restore_from_cache(tab)
    tab.says("how-many", before)
    tab.run("document.querySelector('#how-many [type=radio]').click()")
    tab.says("how-many", "With 1 neuron and 30 epochs")


def test_the_lab_still_stores_and_learns_of_what_changed_meanwhile(tab, tmp_path):
    tab.visit(f"/lab{OWN}")
    is_empty(tab)
    restore_from_cache(tab)
    add_zip(tab, tmp_path, "abc")
    has_kinds(tab, 3)
    is_trained(tab)
    tab.until(IDLE)
    tab.visit(f"/lab?figure=source{OWN}")
    has_kinds(tab, 3)
    delete_all(tab)
    tab.back()
    is_empty(tab)


def test_a_training_that_was_cut_off_by_leaving_goes_on(tab):
    def epoch(said):
        found = re.search(r"Training… At epoch (\d+)", said)
        return int(found[1]) if found else 0

    summary = "return document.querySelector('#training .summary').textContent"
    tab.visit("/lab#pictures=shapes&epochs=1000&batch=1")
    tab.figure("training")
    tab.press("training", "Train")
    tab.until(summary, gives=epoch)
    tab.until("return location.hash.includes('run=')")
    tab.visit("/room")
    tab.back()
    seen = set()

    def keeps_moving(said):
        seen.add(epoch(said))
        return len(seen) > 4

    tab.until(summary, gives=keeps_moving)
