"""Training the small network: runs, their links, and what is measured of them."""

import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.figures import Figure, opened
from tests.browser.handwriting import STYLES
from tests.browser.lab import STILL, reopen, result, saved, settings, train, try_drawing

SHAPES = "/lab#pictures=shapes"
SLOW = {"Seed": 4, "Epochs": 1000, "Batch size": 1}


@pytest.fixture
def page(new_page):
    return new_page(**STILL)


def test_one_press_trains_beside_the_diagram_and_scrubbing_asks_nothing_more(new_page):
    training = opened(page := new_page(), SHAPES, "training")
    training.says("Press Train", "Untrained, it names 21%")
    for part in (
        training.role("button", "Train"),
        page.locator(".network"),
        page.locator(".globe:visible"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    expect(training.role("spinbutton", "Epochs")).to_be_hidden()
    expect(page.locator("#results live-figure:visible")).to_have_count(0)
    training.press("Train")
    training.says("Finished. At epoch 40 it names 233 of 240 unseen pictures rightly (97%)")
    training.says("guessing gets 25% and pixels alone 81%")
    expect(page.locator(".network .best")).to_contain_text("cross")
    trained, asked = training.look("The pictures on a sphere"), []
    page.on("request", lambda request: "/trainings" in request.url and asked.append(request))
    training.slide("Epoch", 0)
    training.says("At epoch 0 it names 51 of 240")
    expect(page.locator(".network .best")).to_contain_text("bar")
    assert (training.look("The pictures on a sphere") != trained).any()
    assert asked == []
    square = [(60, 60), (200, 60), (200, 200), (60, 200), (60, 60)]
    expect(try_drawing(page, [square])).to_contain_text("It says “square”")
    triangle = [(128, 40), (216, 200), (40, 200), (128, 40)]
    expect(try_drawing(page, [triangle])).to_contain_text("unlike any that were taught")
    result(page, "rulers").says("Vector: 233 of 240")
    result(page, "withheld").says("Vector: 44 of 60")
    result(page, "naming").says("233 of 240", "Untrained, it named 21%")
    fresh = result(page, "fresh")
    with page.expect_response("**/fresh-shapes") as answer:
        fresh.press("Score on fresh shapes")
    fresh.says("97.08% on the held-out shapes")
    said = float(re.findall(r"[\d.]+(?=%)", fresh.summary.text_content())[1])
    assert said == pytest.approx(100 * np.mean(answer.value.json()["accuracy"]), abs=0.01)


def test_every_setting_reaches_the_recipe_and_its_description(page):
    page.goto(SHAPES)
    training = settings(page)
    training.role("combobox", "Activation").select_option("relu")
    training.role("combobox", "Standardise").select_option("true")
    training.role("checkbox", "ring").check()
    training.role("checkbox", "disc").uncheck()
    typed = {"Seed": 5, "Epochs": 3, "Rate": 0.05, "Batch size": 8, "First filters": 3}
    typed |= {"Second filters": 5, "Vector width": 6, "Training pictures": 100}
    typed |= {"Pictures’ seed": 9, "Noise": 0.2}
    train(page, **typed).says("Finished. At epoch 3")
    recipe = json.loads(saved(page))["recipe"]
    expected = {"seed": 5, "epochs": 3, "rate": 0.05, "batch": 8, "filters": [3, 5], "width": 6}
    expected |= {"training_size": 100, "picture_seed": 9, "noise": 0.2, "activation": "relu"}
    expected |= {"standardise": True, "kinds": ["cross", "square", "bar", "ring"]}
    assert recipe == recipe | expected
    described = [f"{label.lower()} {value}" for label, value in typed.items() if label != "Epochs"]
    for words in [*described, "3 epochs", "ReLU", "standardise yes", "taught cross + square + bar"]:
        expect(page.locator(".origin")).to_contain_text(words)
    Figure(page, "training").press("Defaults")
    expect(training.role("spinbutton", "Epochs")).to_have_value("40")


def test_a_stopped_run_and_the_last_finished_one_outlast_a_reload_and_either_can_be_saved(page):
    page.goto(SHAPES)
    train(page, Epochs=3).says("Finished")
    training, origin = train(page, **SLOW), page.locator(".origin")
    training.says(re.compile(r"Training… At epoch [1-9]"))
    with page.expect_event("requestfailed", lambda request: "/trainings" in request.url):
        training.press("Stop")
    training.says("Stopped")
    said = training.summary.text_content()
    expect(origin).to_contain_text("shapes, seed 0, 3 epochs")
    training.role("radio", re.compile("This run")).check()
    expect(origin).to_contain_text(re.compile(r"seed 4, 1000 epochs, batch size 1, stopped at"))
    share = re.search(r"\d+ of 240", said)[0]
    result(page, "naming").says(f"It names {share}")
    stopped = saved(page)
    Figure(page, "training").role("radio", re.compile("last finished")).check()

    page.reload()
    training = Figure(page, "training")
    expect(origin).to_contain_text("shapes, seed 0, 3 epochs")
    training.says(said)
    training.role("radio", re.compile("This run")).check()
    expect(origin).to_contain_text("stopped at")
    assert saved(page) == stopped


def test_a_pinned_run_keeps_its_own_score_can_be_chosen_and_travels_in_a_link(new_page, page):
    page.goto(SHAPES)
    (training := train(page)).says("Finished")
    first = saved(page)
    Figure(page, "training").press("Pin this run")
    train(page, Epochs=5).says("Finished. At epoch 5")
    expect(page.locator(".beside")).to_contain_text("shapes, seed 0, 40 epochs (97.1%)")
    expect(page.locator(".main .title")).to_contain_text("shapes, seed 0, 5 epochs (64.2%)")
    expect(page.locator("#training .slider")).to_contain_text("Epoch 5 · pinned 40")
    training.role("radio", re.compile("pinned run")).check()
    result(page, "naming").says("233 of 240")
    classmate = opened(new_page(**STILL), Figure(page, "training").share("Copy link"), "training")
    expect(classmate.page.locator(".origin")).to_contain_text("40 epochs")
    classmate.says("At epoch 5 it names 154 of 240")
    assert saved(classmate.page) == first


def test_training_while_a_link_is_being_restored_wins(page):
    slow = json.dumps({"source": "shapes", "recipe": {"seed": 4, "epochs": 1000, "batch": 1}})
    opened(page, f"/lab#run={slow}", "training").says("Training…")
    train(page, Epochs=2).says("Finished. At epoch 2 ")
    expect(page.locator(".origin")).to_contain_text("seed 0, 2 epochs")


def test_a_refused_or_diverging_run_says_why_and_nothing_is_undefined(new_page):
    (page := new_page(failing=True, **STILL)).goto(SHAPES)
    training = train(page, **{"Epochs": 1000, "First filters": 64, "Second filters": 64})
    expect(training.element.locator(".notices")).to_contain_text("Use fewer epochs")
    for pictures in ("Your own", "Shapes"):
        Figure(page, "source").choose(pictures)
    expect(training.element.locator(".notices")).not_to_contain_text("Use fewer epochs")
    train(page, **{"Epochs": 5, "First filters": 4, "Second filters": 8, "Rate": 50})
    training.says("Training diverged", "lower rate")
    expect(training.element.locator(".notices")).to_be_hidden()
    result(page, "sphere").says("marks")
    assert not re.search("undefined|NaN", page.locator("main").inner_text())


def test_repeated_seeds_outlast_a_reload_and_come_again_in_another_browser(new_page):
    (page := new_page(failing=True, **STILL)).goto(SHAPES)
    repeat = result(page, "repeat")
    repeat.slide("Seeds", 3)
    page.route("**/trainings", lambda _: None)
    repeat.press("Repeat over seeds")
    repeat.says("Training…")
    page.route("**/digits/examples", lambda route: route.abort())
    page.get_by_role("radio", name="Digits").check()
    repeat.press("Repeat over seeds")  # which cannot start, and leaves the first running
    expect(repeat.element).to_contain_text("could not be reached")
    repeat.press("Dismiss")
    page.get_by_role("radio", name="Shapes").check()
    page.unroute_all()  # which lets the one that is held go on
    result(page, "repeat").says("Finished. 3 trainings", "from 0.9208 to 0.9708")
    repeat.role("combobox", "Measurement").select_option("vector")
    repeat.says("averages 232.7, from 230.0 to 235.0")
    claim = "trained flat layer finds its own kind more often than the vector"
    expect(repeat.element.get_by_role("button", name=claim)).to_contain_text("2 of 3")
    alone = re.search(r'src="([^"]+)"', repeat.share("Embed"))[1].replace("&amp;", "&")
    asked = []
    page.on("request", lambda request: asked.append(request.post_data or ""))
    page.reload()
    result(page, "repeat").says("Finished. 3 trainings", "averages 232.7")
    assert not any('"seeds"' in body for body in asked)
    opened(new_page(), alone, "repeat").says("Finished. 3 trainings", "averages 232.7")


def test_an_opened_network_outlasts_a_reload_and_a_figure_without_one_says_so(new_page, post):
    page, file = new_page(failing=True, **STILL), post("/network")
    page.goto("/lab?figure=rulers")
    expect(page.get_by_text("there is none here yet")).to_be_visible()
    cases = {
        "not valid JSON": json.dumps(file)[:999],
        "holds no weights": "[]",
        "newer": json.dumps(file | {"format": 99}),
    }
    files = reopen(page, b"")
    for message, text in cases.items():
        chosen = {"name": "n.json", "mimeType": "application/json", "buffer": text.encode()}
        files.element.get_by_label("Open a network").set_input_files(chosen)
        expect(files.element.get_by_role("alert")).to_contain_text(message)
    reopen(page, json.dumps(file).encode()).says("Opened n.json")
    page.reload()
    (rulers := result(page, "rulers")).says("233 of 240")
    link = rulers.share("Copy link")
    opened(page, f"/lab?figure=rulers#{link.partition('#')[2]}", "rulers").says("233 of 240")
    expect(page.get_by_text("there is none here yet")).to_be_hidden()
    opened(new_page(), link, "training").says("which this browser has not opened")


def test_the_digit_network_reads_strokes_as_the_lesson_does_here_and_reopened(new_page, page):
    opened(page, "/lab", "source").choose("Digits")
    train(page, Epochs=20).says("Finished", re.compile(r"rightly \(9\d"))
    expect(page.locator("#withheld, #fresh")).to_have_count(2)
    expect(page.locator("#withheld:visible, #fresh:visible")).to_have_count(0)
    result(page, "sphere").says(re.compile(r"nearest is digit \d+"))
    reopen(elsewhere := new_page(**STILL), saved(page)).says("measure it")
    styles = {page: ("5 in two strokes", "curled 6"), elsewhere: ("8 in one stroke",)}
    for where, names in styles.items():
        for digit, strokes in map(STYLES.get, names):
            expect(try_drawing(where, strokes)).to_contain_text(f"It says “{digit}”")
    sent = []
    page.on("request", lambda request: sent.append(len(request.post_data or "")))
    try_drawing(page, [[(128, 40), (128, 210)]])
    Figure(page, "training")
    assert 0 < max(sent) < 100_000  # the whole file is 128 KB


def test_the_first_releases_links_to_a_new_picture_open(page):
    run = json.dumps({"source": "shapes", "recipe": {}})
    new = opened(page, f"/lab#run={run}&at=new-picture&new-picture=2", "new-picture")
    new.says("It says “disc”")
    page.goto("about:blank")
    blank = opened(page, f"/lab#run={run}&painted={'Es' * 256}", "new-picture")
    blank.says("unlike any that were taught")
    assert blank.element.evaluate("figure => figure.data.probabilities[3].toFixed(2)") == "0.93"
