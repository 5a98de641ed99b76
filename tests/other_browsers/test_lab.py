"""The lab: files, the browser's store, and streams."""

from tests.other_browsers.lab import OWN, add_zip, delete_all, has_kinds, is_trained

THUMBNAILS = """return [...document.querySelectorAll(".kind .strip img")]
  .filter((image) => image.naturalWidth).length"""


def test_a_zip_becomes_a_classifier_and_outlasts_a_reload(tab, tmp_path):
    tab.visit(f"/lab{OWN}")
    add_zip(tab, tmp_path, "abc")
    has_kinds(tab, 3)
    is_trained(tab)
    tab.reload()
    has_kinds(tab, 3)
    tab.until(THUMBNAILS, gives=lambda count: count == 15)
    is_trained(tab)
    delete_all(tab)


def test_a_training_streams_and_every_figure_about_it_loads(tab):
    tab.visit("/lab#pictures=shapes")
    tab.figure("training")
    tab.press("training", "Train")
    tab.says("training", "Finished. At epoch 40")
    for name in tab.run("return [...document.querySelectorAll('live-figure')].map((f) => f.id)"):
        tab.until("return document.getElementById(arguments[0]).offsetParent !== null", name)
        tab.figure(name)
