"""Filling and emptying the lab."""

from tests.web.uploads import drawn_zip

OWN = "#pictures=own&encoder=colours"
COUNTS = "return [...document.querySelectorAll('.kind .see-all')].map((each) => each.textContent)"


def add_zip(tab, folder, kinds):
    (path := folder / f"{kinds}.zip").write_bytes(drawn_zip(kinds, 8))
    tab.figure("source")
    tab.find("#source input[accept*='.zip']").send_keys(str(path))


def has_kinds(tab, count):
    tab.until(COUNTS, gives=lambda counts: counts == ["see all 8"] * count)


def is_empty(tab):
    tab.until(COUNTS, gives=lambda counts: counts == ["empty"] * 2)


def is_trained(tab):
    tab.figure("training")
    tab.until("return document.body.dataset.has.includes('score')")


def delete_all(tab):
    tab.press("source", "Delete all")
    is_empty(tab)
