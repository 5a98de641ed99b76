"""What the lab stores, saves and exports, and what it opens again."""

import csv
import json
import re
import zipfile
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect

from tests.browser.figures import Figure, every_figure, opened
from tests.browser.handwriting import arc
from tests.browser.lab import (
    STILL,
    choose_zip,
    expect_kinds,
    keep_in_format_1,
    own_lab,
    rename,
    reopen,
    result,
    saved,
    settings,
    train,
    try_drawing,
    try_file,
    upload,
)
from tests.files.makers import zipped
from tests.web.uploads import drawing, drawn_zip

AWKWARD = ('=HYPERLINK("x"),é', "<img src=x onerror=alert(1)>", "猫\tcat")
RING = [arc(128, 128, 85, 85, 0, 360)]


@pytest.fixture
def page(new_page):
    return new_page(**STILL)


def project_of(page):
    path = Figure(page, "source").download("Save the project")
    with zipfile.ZipFile(path) as archive:
        return path.read_bytes(), json.loads(archive.read("picturespace.json")), archive.namelist()


def test_the_first_releases_collection_opens_whole_and_scores_its_network(page, api):
    old = json.loads((Path(__file__).parents[1] / "encoders/format-1-drawn.json").read_text())
    content = json.dumps(old["network"]).encode()
    reopen(page, content).says("does not hold its pictures")
    expect(try_drawing(page, RING)).to_contain_text("It says “ring”")
    expect(Figure(page, "new-picture").role("radio", "dark on light")).to_be_checked()

    kept = api.post("/collections", files={"file": ("a.zip", drawn_zip())}).json()
    keep_in_format_1(page, kept, kinds=["ring", "unfilled", "line", "ellipse"])
    for _ in range(2):  # migrated, and then as it is stored now
        page.goto("about:blank")
        page.goto("/lab")
        expect_kinds(page, ring=16, unfilled=0, line=16, ellipse=16)
    expect(page.get_by_role("radio", name="Small network")).to_be_checked()
    Figure(page, "training").says("Finished")
    pictures = project_of(page)[1]["pictures"]
    assert [each["grey"] for each in pictures] == np.reshape(kept["pictures"], (48, -1)).tolist()
    assert [(each["label"], each["name"]) for each in pictures] == list(
        zip(kept["labels"], kept["names"], strict=True)
    )
    reopen(page, content).says("measure it on the pictures in this browser")
    result(page, "naming").says(f"pictures rightly ({100 * old['accuracy']:.0f}%)")

    choose_zip(page, drawn_zip())  # the same files again give the pictures their colour
    Figure(page, "source").press("Add to the rest")
    expect(page.locator(".arrival")).to_contain_text("48 were already here")
    expect(page.locator(".kind .coarse")).to_have_count(0)
    expect_kinds(page, ring=16, unfilled=0, line=16, ellipse=16)


def test_own_pictures_answer_the_lessons_questions_and_export_with_names_as_text(page, post):
    upload(page, drawn_zip(AWKWARD)).says("48 pictures in 3 kinds")
    (training := Figure(page, "training")).says("Finished")
    network, files = json.loads(saved(page)), Figure(page, "files")
    assert (network["format"], sorted(network["kinds"])) == (2, sorted(AWKWARD))
    with files.download("vectors.csv").open(encoding="utf-8-sig", newline="") as file:
        head, *rows = csv.reader(file)
    assert head[:8] == ["name", "kind", "set", "named", "x", "y", "z", "v1"]
    assert {row[1] for row in rows} == {f"'{AWKWARD[0]}", *AWKWARD[1:]}
    assert [row[2] for row in rows] == ["held-out"] * 12 + ["training"] * 36
    numbers = np.array([row[4:] for row in rows], float)
    held_out, rest = numbers[:12, 3:].tolist(), numbers[12:, 3:].tolist()
    drawn = post("/sphere", network=network, among={"vectors": held_out}, vectors=rest)
    assert_allclose(drawn["points"] + drawn["placed"], numbers[:, :3], atol=1e-5)
    assert np.array_equal(np.loadtxt(files.download("vectors.tsv"), delimiter="\t"), numbers[:, 3:])
    text = files.download("metadata.tsv").read_text("utf-8")
    head, *lines = (line.split("\t") for line in text.splitlines())
    assert (head, {len(line) for line in lines}) == (["name", "kind", "set", "named"], {4})
    assert {line[1] for line in lines} == {f"'{AWKWARD[0]}", AWKWARD[1], "猫 cat"}

    expect(page.locator("#withheld")).to_be_hidden()
    settings(page).role("checkbox", AWKWARD[1]).uncheck()
    train(page, **{"Epochs": 30, "Training pictures": 20}).says("Finished. At epoch 30")
    expect(training.element).to_contain_text("It learned from 20, and was tested on another 8.")
    expect(training.element).not_to_contain_text("has not learned")  # though four went unused
    result(page, "withheld").says(re.compile(r"\d+ of 16 find their own kind"))
    result(page, "rulers").says("8 of 8 pictures")
    expect(result(page, "brightness").element).to_contain_text("cosine is 1.0000")
    assert [figure.name for figure in every_figure(page)][3:-2] == [
        *("naming", "sphere", "rulers", "withheld", "brightness")
    ]
    assert page.locator("main img:not([src^='data:'])").count() == 0

    new = try_file(page, drawing("line", 99))
    new.says(f"It says “{AWKWARD[0]}”")
    said = new.summary.text_content()
    shared = page.url + new.share("Embed") + training.share("Copy link")
    assert not re.search(r"[\w-]{100}|data:", shared)  # a picture would take 512 such characters
    page.reload()
    Figure(page, "training").says("Finished. At epoch 30")
    Figure(page, "new-picture").says(said)


def test_a_saved_network_reopens_with_or_without_its_pictures(new_page, page):
    upload(page, drawn_zip())
    (training := Figure(page, "training")).says("Finished")
    link, file = training.share("Copy link"), saved(page)
    score = result(page, "naming").summary.text_content()
    reopen(tab := page.context.new_page(), file).says("leaving out 36 pictures that it was")
    result(tab, "naming").says(score)
    tab.close()

    reopen(elsewhere := new_page(**STILL), b"\xef\xbb\xbf" + file).says(
        "does not hold its pictures"
    )
    assert Figure(elsewhere, "files").download("Save the network").read_bytes() == file
    small = [arc(60, 200, 30, 30, 0, 360)]
    for where in (page, elsewhere):
        expect(try_drawing(where, small)).to_contain_text("It says “ring”")
    here, there = (where.get_by_alt_text("What the network sees") for where in (page, elsewhere))
    assert here.get_attribute("src") == there.get_attribute("src")
    (new := Figure(elsewhere, "new-picture")).choose("File")
    new.press("gravel")
    new.says("unlike any that were taught")

    elsewhere.goto("about:blank")
    (training := opened(elsewhere, link, "training")).says("but not the pictures")
    choose_zip(elsewhere, drawn_zip(each=4))
    training.says("Finished")
    expect(training.element).not_to_contain_text("but not the pictures")


def test_a_project_opens_in_another_browser_with_nothing_to_work_out_again(new_page, page):
    source = upload(page, drawn_zip(AWKWARD, 4), "mobilenet")
    source.says("12 pictures")
    source.press("+ New kind")
    expect(page.locator(".origin")).to_contain_text("MobileNet")
    said = try_file(page, drawing("ring", 50)).summary.text_content()
    archive, project, names = project_of(page)
    assert (len(names), "network.json" in names) == (14, True)

    asked = []
    (elsewhere := new_page(**STILL)).on("request", lambda request: asked.append(request.url))
    opened(elsewhere, "/lab", "source")
    choose_zip(elsewhere, archive)
    expect(elsewhere.locator(".arrival")).to_contain_text("This is a saved project")
    expect(elsewhere.get_by_role("radio", name="MobileNet")).to_be_checked()
    expect(elsewhere.locator(".origin")).to_contain_text("MobileNet")
    assert not any("embeddings" in url for url in asked)
    again = project_of(elsewhere)[1]
    assert (again["kinds"], again["pictures"]) == (project["kinds"], project["pictures"])
    assert again["network"]["weights"] == project["network"]["weights"]
    try_file(elsewhere, drawing("ring", 50)).says(said)

    reopen(bare := new_page(**STILL), saved(page)).says("Opened n.json", "Try it on a new picture")
    try_file(bare, drawing("ring", 50)).says(said)
    choose_zip(bare, drawn_zip(AWKWARD, 6))
    (see := Figure(bare, "training")).says("Opened n.json", re.compile("of [1-6] unseen pictures"))
    expect(see.element).to_contain_text(re.compile("too like one that was: 1[2-7] pictures"))
    result(bare, "naming").says(re.compile("of [1-6] pictures"))


def test_a_project_takes_in_pictures_that_were_added_to_its_zip_by_hand(new_page, page):
    upload(page, drawn_zip(("a: b", "c"), 3), "colours").says("6 pictures")
    with zipfile.ZipFile(Figure(page, "source").download("Save the project")) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files |= {"a_ b/mine.png": drawing("line", 9), "rings/mine.png": drawing("ring", 9)}
    files |= {"c/0.png": drawing("ellipse", 9), "loose.png": drawing("ring", 8)}
    edited = zipped({f"unpacked/{name}": content for name, content in files.items()})
    upload(elsewhere := new_page(**STILL), edited, "colours").says("8 pictures in 3 kinds")
    before, after = (project_of(each)[1]["pictures"] for each in (page, elsewhere))
    assert Counter(each["label"] for each in after) == {"a: b": 4, "c": 3, "rings": 1, "": 1}
    greys = [each["grey"] for each in after]
    assert [each["path"] for each in before if each["grey"] not in greys] == ["c/0.png"]


def test_two_tabs_stay_in_step_and_an_undo_spares_the_others_work(page):
    first = upload(page, drawn_zip("ab", 4), "colours")
    expect_kinds(page, a=4, b=4)
    rename(page, "a", "lines")
    expect_kinds(page, lines=4, b=4)
    second = own_lab(tab := page.context.new_page())
    choose_zip(tab, drawn_zip("c", 3))
    second.press("Add to the rest")
    expect_kinds(page, lines=4, b=4, c=3)
    first.press(re.compile("^Undo"))
    expect_kinds(tab, a=4, b=4, c=3)


def test_an_unfinished_drawing_outlasts_a_reload(page):
    (source := own_lab(page)).press("Draw: Kind 1")
    source.draw(RING)
    page.reload()
    (source := Figure(page, "source")).press("Draw: Kind 1")
    source.press("Add drawing")
    source.says("1 picture")


def test_the_browser_is_asked_to_keep_the_pictures_and_a_full_store_loses_none(page, server):
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": server, "quotaSize": 1})
    source = own_lab(page)
    page.evaluate("() => { navigator.storage.persist = async () => true; }")
    choose_zip(page, drawn_zip("abc", 6))
    expect(source.element).to_contain_text("has agreed to keep them")
    expect(source.element).to_contain_text("store is full")
    expect_kinds(page, a=6, b=6, c=6)
    assert len(project_of(page)[1]["pictures"]) == 18

    session.send("Storage.overrideQuotaForOrigin", {"origin": server})
    rename(page, "c", "rings")
    expect(source.element).not_to_contain_text("store is full")
    page.reload()
    expect_kinds(page, a=6, b=6, rings=6)
    expect(
        page.get_by_text("Safari does after seven days unused")
    ).to_be_visible()  # its true answer
