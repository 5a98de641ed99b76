"""The lab on files as people have them, and on drawings."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.figures import Figure, opened
from tests.browser.handwriting import STYLES, arc
from tests.browser.lab import keep_in_format_1, reopen, train, upload
from tests.files.makers import zipped
from tests.web.uploads import drawing, drawn_files, drawn_zip

TESTS = Path(__file__).parents[1]
NEW_PAD = "Pad for a new picture"


def choose_folder(page, folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    source = opened(page, "/lab#pictures=own&epochs=1", "source")
    source.element.get_by_label("Choose a folder").set_input_files(folder)
    return source


def saved(page):
    Figure(page, "training").says("Finished")
    return Figure(page, "files").download("Save the network").read_bytes()


def is_naming_one(response):
    is_naming = response.url.endswith("/api/v1/vectors")
    return is_naming and len(response.request.post_data_json["pictures"]) == 1


def name_of(page, strokes):
    # A figure that loads above the pad would move it in the middle of a stroke.
    for name in ("brightness", "fresh"):
        if page.locator(f"#{name}").is_visible():
            Figure(page, name)
    new = Figure(page, "new-picture")
    new.press("Clear")
    new.draw(strokes, NEW_PAD)
    with page.expect_response(is_naming_one) as answer:
        new.press("Name it")
    new.settle()
    return answer.value.json()["named"][0]


def ring(radius, x=128, y=128):
    return [arc(x, y, radius, radius, 0, 360)]


def plus(reach, x=128, y=128):
    return [[(x - reach, y), (x + reach, y)], [(x, y - reach), (x, y + reach)]]


def test_a_folder_in_several_batches_is_laid_out_as_a_whole(page, tmp_path):
    files = {f"img/{n}.png": drawing(("line", "ring")[n % 2], n) for n in range(12)}
    files |= {f"notes/{n}.log": b"x" for n in range(500)}  # so the table goes up apart
    rows = "".join(f"{n}.png;{('nail', 'thé')[n % 2]}\n" for n in range(11))
    files |= {"table.csv": f"file;label\n{rows}".encode("cp1252"), "old.zip": b"PK"}
    source = choose_folder(page, tmp_path / "mine", files)
    source.says("11 pictures in 2 kinds", "1 more with no kind")
    expect(source.element).to_contain_text("column “label” of “mine/table.csv”. There are 2 kinds")
    expect(source.element.locator("details")).to_contain_text("“mine/old.zip” is truncated")
    Figure(page, "training").says("Finished")


def test_a_cover_is_skipped_and_the_same_pictures_as_a_zip_are_not_added_again(page, tmp_path):
    files = drawn_files(('6" nail', "disc"), 8) | {"drawn/cover.png": drawing("ring")}
    source = choose_folder(page, tmp_path / "mine", files)
    source.says("16 pictures in 2 kinds")
    expect(source.element.locator("details")).to_contain_text("cover.png: The file lies beside")
    before = saved(page)
    assert json.loads(before)["kinds"] == ['6" nail', "disc"]
    archive = {"name": "a.zip", "mimeType": "application/zip", "buffer": zipped(files)}
    with page.expect_response("**/trainings"):
        source.element.get_by_label("Choose a zip").set_input_files(archive)
    Figure(page, "source").says("16 pictures in 2 kinds. 16 were already here")
    assert saved(page) == before


def test_teachable_machines_files_give_a_kind_for_each_class(page):
    source = opened(page, "/lab#pictures=own&epochs=1", "source")
    chooser = source.element.get_by_label("Choose a zip")
    chooser.set_input_files(TESTS / "files/collections/cat-samples.zip")
    source.says("in 1 kind")
    chooser.set_input_files(TESTS / "files/collections/project.tm")
    source.says("in 2 kinds")
    Figure(page, "training").says("Finished")


def test_remove_and_put_back_give_the_same_network_and_a_reopened_one_its_own_score(page):
    source = upload(page, drawn_zip())
    before, said = saved(page), Figure(page, "naming").summary.text_content()
    page.on("dialog", lambda dialog: dialog.accept())
    Figure(page, "source").press("Remove: ellipse")
    source.says("32 pictures")
    source.press("Put back")
    source.says("48 pictures")
    train(page)
    assert json.loads(saved(page))["weights"] == json.loads(before)["weights"]
    reopen(tab := page.context.new_page(), before).says("leaving out 36 pictures that it was")
    Figure(tab, "naming").says(said)


def test_what_the_first_release_stored_opens_and_is_scored_on_its_own_split(page, api):
    old = json.loads((TESTS / "encoders/format-1-drawn.json").read_text())
    content = json.dumps(old["network"]).encode()
    reopen(page, content).says("does not hold its pictures")
    expect(Figure(page, "new-picture").role("radio", "dark on light")).to_be_checked()
    assert name_of(page, ring(85)) == "ring"

    collection = api.post("/collections", files={"file": ("a.zip", drawn_zip())}).json()
    keep_in_format_1(page, collection, kinds=old["network"]["kinds"])
    reopen(page, content).says("measure it on the pictures in this browser")
    Figure(page, "naming").says(f"{100 * old['accuracy']:.2f}% of")
    expect(Figure(page, "new-picture").element.get_by_text("older file")).to_be_hidden()


def test_a_saved_network_names_a_drawing_alike_in_every_browser(new_page):
    upload(page := new_page(), drawn_zip())
    reopen(elsewhere := new_page(), saved(page)).says("does not hold its pictures")
    drawings = {"ring": ring(90), "line": [[(60, 50), (130, 130)]]}
    for kind, strokes in drawings.items():
        assert (name_of(page, strokes), name_of(elsewhere, strokes)) == (kind, kind)
    here, there = (
        Figure(p, "new-picture").look("What the network sees") for p in (page, elsewhere)
    )
    assert abs(here.mean() - there.mean()) < 2


def test_drawn_kinds_keep_one_paper_and_a_small_drawing_is_named_as_a_large_one(page):
    source = opened(page, "/lab#pictures=own", "source")
    count = 0
    for kind, shape in {"o": ring, "+": plus}.items():
        source.element.get_by_label("Name of a new kind").fill(kind)
        source.press("Add kind")
        for size, x, y in [(95, 128, 128), (80, 110, 140), (70, 150, 110), (88, 140, 135)]:
            source.draw(shape(size, x, y))
            source.press("Add drawing")
            source.says(f"{(count := count + 1)} picture")
    train(page).says("Finished")
    small = [name_of(page, strokes) for strokes in (ring(45), plus(40), ring(25, 60, 200))]
    assert small == ["o", "+", "o"]

    archive = {"name": "a.zip", "mimeType": "application/zip", "buffer": drawn_zip(("line",))}
    Figure(page, "source").element.get_by_label("Choose a zip").set_input_files(archive)
    source.says("24 pictures")
    source.draw(plus(60))
    source.press("Add drawing")
    source.says("25 pictures")
    with page.expect_request("**/trainings") as sent:
        Figure(page, "training").press("Train")
    collection = sent.value.post_data_json["collection"]
    corners = np.array(collection["pictures"])[np.array(collection["labels"]) == "+", 0]
    assert corners.tolist() == [0] * 5


@pytest.mark.parametrize("how", ["trained", "reopened"])
def test_the_labs_digit_network_reads_strokes_as_the_lesson_does(new_page, how):
    opened(page := new_page(), "/lab", "source").choose("Supplied digits")
    train(page, Epochs=20)
    file = saved(page)
    if how == "reopened":
        reopen(page := new_page(), file).says("measure it")
    for style in ("5 in two strokes", "curled 6", "8 in one stroke", "straight-tailed 9"):
        digit, strokes = STYLES[style]
        assert name_of(page, strokes) == str(digit)


def test_a_new_picture_enters_no_link_and_survives_a_reload(page):
    page.goto("/lab")
    train(page).says("Finished")
    assert name_of(page, plus(100)) == "cross"
    new = Figure(page, "new-picture")
    file = {"name": "me.png", "mimeType": "image/png", "buffer": drawing("ring")}
    with page.expect_response(is_naming_one):
        new.element.get_by_label("Choose a picture").set_input_files(file)
    said = new.settle().summary.text_content()
    shared = page.url + new.share("Embed") + Figure(page, "training").share("Copy link")
    assert not re.search(r"[\w-]{100}", shared)  # a picture would take 512 such characters
    page.reload()
    Figure(page, "training").says("Finished")
    Figure(page, "new-picture").says(said)
