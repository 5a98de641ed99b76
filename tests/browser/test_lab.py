import csv
import json
import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect

from tests.browser.figures import PHONE, Figure, every_figure, opened
from tests.browser.lab import keep_in_format_1, reopen, train, upload
from tests.web.uploads import drawing, drawn_files, drawn_zip

AWKWARD = ('=HYPERLINK("x"),é', "<img src=x onerror=alert(1)>", "猫\tcat")


def test_training_then_scrubbing_asks_nothing_more(page):
    page.goto("/lab")
    training = train(page)
    training.says("Finished. At epoch 40, held-out accuracy is 97.08%")
    page.wait_for_load_state("networkidle")
    trained, asked = training.look("This run on a sphere"), []
    page.on("request", lambda request: "/trainings" in request.url and asked.append(request))
    training.slide("Epoch", 0)
    training.says("At epoch 0, held-out accuracy is 21.25%")
    assert (training.look("This run on a sphere") != trained).any()
    assert asked == []
    Figure(page, "rulers").says("Vector: 233 of 240")
    Figure(page, "withheld").says("Vector: 44 of 60")
    Figure(page, "naming").says("97.08% of 240", "21.25%")


def test_every_control_reaches_the_recipe(page):
    training = opened(page, "/lab", "training")
    training.role("combobox", "Activation").select_option("relu")
    training.role("combobox", "Standardise").select_option("true")
    training.role("checkbox", "ring").check()
    training.role("checkbox", "disc").uncheck()
    typed = {
        "Seed": 5,
        "Epochs": 3,
        "Rate": 0.05,
        "Batch size": 8,
        "First filters": 3,
        "Second filters": 5,
    }
    typed |= {"Vector width": 6, "Training pictures": 100, "Pictures’ seed": 9, "Noise": 0.2}
    train(page, **typed).says("Finished. At epoch 3")
    recipe = json.loads(Figure(page, "files").download("Save the network").read_text())["recipe"]
    expected = {
        "seed": 5,
        "epochs": 3,
        "rate": 0.05,
        "batch": 8,
        "filters": [3, 5],
        "width": 6,
        "training_size": 100,
    }
    expected |= {"picture_seed": 9, "noise": 0.2, "activation": "relu", "standardise": True}
    assert recipe == recipe | expected | {"kinds": ["cross", "square", "bar", "ring"]}
    Figure(page, "training").press("Defaults")
    expect(training.role("spinbutton", "Epochs")).to_have_value("40")


def test_stopping_ends_the_stream_and_keeps_the_epochs_so_far(page):
    page.goto("/lab")
    training = train(page, **{"Epochs": 1000, "Batch size": 1})
    training.says("Training… At epoch")
    with page.expect_event("requestfailed", lambda request: "/trainings" in request.url):
        training.press("Stop")
    training.says(re.compile(r"Stopped\. At epoch \d{1,3},"))


def test_a_stopped_run_stays_stopped_in_its_link_and_the_results_say_whose_they_are(page):
    page.goto("/lab")
    train(page).says("Finished")
    training = train(page, **{"Seed": 4, "Epochs": 1000, "Batch size": 1})
    training.says(re.compile(r"Training… At epoch [1-9]"))
    training.press("Stop")
    training.says("Stopped")
    said = training.summary.text_content()
    expect(page.locator("#keeping .origin")).to_contain_text("shapes, seed 0, 40 epochs")
    opened(page.context.new_page(), training.share("Copy link"), "training").says(said)


def test_training_while_a_link_is_being_restored_wins(page):
    slow = json.dumps({"source": "shapes", "recipe": {"seed": 4, "epochs": 1000, "batch": 1}})
    opened(page, f"/lab#run={slow}&pinned={slow}", "training").says("Training…")
    training = Figure(page, "training")
    training.role("spinbutton", "Epochs").fill("2")
    training.press("Train")
    expect(page.locator("#keeping .origin")).to_contain_text("seed 0, 2 epochs")
    training.says("Finished. At epoch 2,")


def test_a_second_zip_says_that_it_was_added_and_removing_asks_first(page):
    source = upload(page, drawn_zip(("a", "b"), 4))
    Figure(page, "training").says("Finished")
    link = Figure(page, "training").share("Copy link")
    file = {"name": "b.zip", "mimeType": "application/zip", "buffer": drawn_zip("abc", 5)}
    Figure(page, "source").element.get_by_label("Choose a zip").set_input_files(file)
    source.says("15 pictures in 3 kinds")
    opened(page.context.new_page(), link, "training").says("not the pictures that this run")
    source.press("Remove all")  # and the question is dismissed
    page.on("dialog", lambda dialog: dialog.accept())
    source.says("15 pictures")
    file["buffer"] = drawn_zip("xy", 4)
    source.element.get_by_label("Choose a zip").set_input_files(file)
    source.says("23 pictures in 5 kinds")
    source.press("Keep only those")
    source.says("8 pictures in 2 kinds")


def test_a_diverging_run_says_why(page):
    page.goto("/lab")
    train(page, Rate=50).says("Training diverged", "lower rate")


def test_a_refused_recipe_says_why(new_page):
    (page := new_page(failing=True)).goto("/lab")
    training = train(page, **{"Epochs": 1000, "First filters": 64, "Second filters": 64})
    expect(training.element.get_by_role("alert")).to_contain_text("Use fewer epochs")
    training.role("spinbutton", "Epochs").fill("1")
    training.press("Train")
    training.says("Finished")
    expect(training.element.locator(".problem")).to_be_empty()


def test_a_link_gives_a_classmate_the_same_network_and_the_pinned_run(new_page):
    (page := new_page()).goto("/lab")
    training = train(page)
    training.says("Finished")
    training.press("Pin this run")
    train(page, Seed=1).says("Finished. At epoch 40, held-out accuracy is 92.08%")
    classmate = opened(new_page(), training.share("Copy link"), "training")
    classmate.says("92.08%")
    expect(classmate.element).to_contain_text("seed 0 (97.1%)")
    one, other = (
        Figure(each, "files").download("Save the network").read_text()
        for each in (page, classmate.page)
    )
    assert one == other


def test_repeating_over_seeds_gives_a_distribution_and_the_claims(page, api):
    repeat = opened(page, "/lab", "repeat")
    repeat.slide("Seeds", 3)
    repeat.press("Repeat over seeds")
    repeat.says("Finished. 3 trainings", "from 0.9208 to 0.9708")
    repeat.role("combobox", "Measurement").select_option("vector")
    repeat.says("averages 232.7, from 230.0 to 235.0")
    expect(
        repeat.element.get_by_role(
            "button", name="trained flat layer finds its own kind more often than the vector"
        )
    ).to_contain_text("2 of 3")


def test_fresh_shapes_score_the_network(page):
    page.goto("/lab")
    train(page).says("Finished")
    fresh = Figure(page, "fresh")
    with page.expect_response("**/fresh-shapes") as answer:
        fresh.press("Score on fresh shapes")
    mean = np.mean(answer.value.json()["accuracy"])
    fresh.says("97.08% on the held-out shapes")
    assert float(re.findall(r"[\d.]+(?=%)", fresh.summary.text_content())[1]) == pytest.approx(
        100 * mean, abs=0.01
    )


def test_a_zip_trains_answers_the_lessons_questions_and_survives_a_reload(page):
    source = upload(page, drawn_zip(AWKWARD, **{"drawn/notes.txt": b"x"}))
    source.says("48 pictures in 3 kinds")
    expect(source.element.locator("details")).to_contain_text(
        "drawn/notes.txt: The file is not an image"
    )
    training = Figure(page, "training")
    training.says("Finished")
    expect(training.role("combobox", "Standardise")).to_have_value("true")
    training.role("checkbox", AWKWARD[1]).uncheck()
    train(page).says("Finished")
    Figure(page, "withheld").says(re.compile(r"\d+ of 16 find their own kind"))
    Figure(page, "rulers").says("8 of 8 pictures")
    expect(Figure(page, "brightness").element).to_contain_text("cosine is 1.0000")
    assert len(list(every_figure(page))) == 11
    assert page.locator("main img").count() == 0

    new = Figure(page, "new-picture")
    file = {"name": "new.png", "mimeType": "image/png", "buffer": drawing("line", 99)}
    new.element.get_by_label("Choose a picture").set_input_files(file)
    new.says(f"It is named “{AWKWARD[0]}”")
    expect(new.element.locator(".five .thumbnail").first).to_contain_text(AWKWARD[0])

    page.reload()
    Figure(page, "source").says("48 pictures in 3 kinds")
    Figure(page, "training").says("Finished")


def test_a_folder_of_more_than_a_thousand_files_goes_up_in_batches(page, tmp_path):
    files = drawn_files(each=340)
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    source = opened(page, "/lab#pictures=own&epochs=1", "source")
    source.element.get_by_label("Choose a folder").set_input_files(tmp_path / "drawn")
    distinct = len(set(files.values()))
    source.says(f"{distinct:,} pictures in 3 kinds. {len(files) - distinct} were already here")
    Figure(page, "training").says("Finished")


def test_a_dropped_folder_is_walked(page, tmp_path):
    for name, content in drawn_files(("a", "b"), each=110).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    source, session = opened(page, "/lab#epochs=1", "source"), page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path / "drawn")], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 100, "data": data})
    source.says("220 pictures in 2 kinds")


def test_kinds_can_be_named_and_drawn_on_a_phone_and_removals_undone(new_page):
    source = opened(page := new_page(failing=True, **PHONE), "/lab#pictures=own", "source")
    count = 0
    for kind, ends in {
        "flat": lambda at: [(30, at), (220, at)],
        "tall": lambda at: [(at, 30), (at, 220)],
    }.items():
        source.element.get_by_label("Name of a new kind").fill(kind)
        source.press("Add kind")
        for at in (90, 115, 140, 165):
            source.draw([ends(at)])
            source.press("Add drawing")
            source.says(f"{(count := count + 1)} picture")
    source.press("Remove drawing.png")
    source.says("7 pictures")
    expect(train(page).element.get_by_role("alert")).to_contain_text("“flat” has 3 pictures")
    Figure(page, "source").press("Put back")
    source.says("8 pictures")
    page.reload()
    Figure(page, "source").says("8 pictures in 2 kinds")
    train(page).says("Finished")


def test_two_tabs_keep_each_others_pictures(page):
    first = upload(page, drawn_zip(("a", "b"), 4))
    first.says("8 pictures")
    upload(page.context.new_page(), drawn_zip(("c",), 4)).says("12 pictures")
    first.element.get_by_label("Name of a new kind").fill("d")
    first.press("Add kind")
    first.says("12 pictures in 4 kinds")


def test_a_collection_kept_in_format_1_still_opens(page):
    collection = {"pictures": [[0.5] * 256], "labels": ["a"], "names": ["a/1.png"]}
    keep_in_format_1(page, collection, kinds=["a", "empty"])
    opened(page, "/lab#pictures=own", "source").says("1 picture in 2 kinds")


def test_the_supplied_digits_train(page):
    opened(page, "/lab", "source").choose("Supplied digits")
    train(page, Epochs=8).says("Finished", re.compile(r"epoch 8, held-out accuracy is [89]\d"))
    Figure(page, "sphere").says(re.compile(r"nearest is digit \d+"))


def test_each_export_holds_the_vectors_and_keeps_names_as_text(page, post):
    upload(page, drawn_zip(AWKWARD))
    Figure(page, "training").says("Finished")
    files = Figure(page, "files")
    network = json.loads(files.download("Save the network").read_text("utf-8"))
    assert (network["format"], sorted(network["kinds"])) == (2, sorted(AWKWARD))

    with files.download("vectors.csv").open(encoding="utf-8-sig", newline="") as file:
        head, *rows = csv.reader(file)
    assert head[:8] == ["name", "kind", "set", "named", "x", "y", "z", "v1"]
    assert {row[1] for row in rows} == {f"'{AWKWARD[0]}", *AWKWARD[1:]}
    numbers = np.array([row[4:] for row in rows], float)
    among = {"vectors": numbers[:, 3:].tolist(), "labels": [row[1] for row in rows]}
    assert_allclose(
        post("/sphere", network=network, among=among)["points"], numbers[:, :3], atol=1e-9
    )

    assert np.array_equal(np.loadtxt(files.download("vectors.tsv"), delimiter="\t"), numbers[:, 3:])
    head, *lines = (
        line.split("\t") for line in files.download("metadata.tsv").read_text("utf-8").splitlines()
    )
    assert (head, {len(line) for line in lines}, len(lines)) == (
        ["name", "kind", "set", "named"],
        {4},
        12,
    )
    assert {line[1] for line in lines} == {f"'{AWKWARD[0]}", AWKWARD[1], "猫 cat"}


def test_a_saved_network_reopens_with_or_without_its_pictures(new_page):
    upload(page := new_page(), drawn_zip())
    Figure(page, "training").says("Finished")
    said = Figure(page, "rulers").summary.text_content()
    saved = Figure(page, "files").download("Save the network").read_bytes()
    reopen(same_browser := page.context.new_page(), saved).says(
        "measure it on the pictures in this browser"
    )
    Figure(same_browser, "rulers").says(said)
    files = reopen(elsewhere := new_page(), b"\xef\xbb\xbf" + saved)
    files.says("knows ellipse, line, ring", "does not hold its pictures")
    assert files.download("Save the network").read_bytes() == saved
    new = Figure(elsewhere, "new-picture")
    new.element.get_by_label("Choose a picture").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": drawing("ring", 50)}
    )
    new.says("It is named “ring”")


def test_a_damaged_or_newer_file_gets_a_clear_message(new_page, post):
    page, file = new_page(failing=True), post("/network")
    cases = {
        "not valid JSON": json.dumps(file)[:999],
        "holds no weights": "[]",
        "newer": json.dumps(file | {"format": 3}),
    }
    for message, text in cases.items():
        expect(reopen(page, text.encode()).element.get_by_role("alert")).to_contain_text(message)
    reopen(page, json.dumps(file).encode()).says("Opened n.json")
    Figure(page, "rulers").says("233 of 240")
