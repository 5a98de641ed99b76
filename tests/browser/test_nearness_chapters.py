"""The figures on nearness, views and captions, against plain NumPy."""

import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from picturespace.datasets.captions import CAPTIONS, HELD_OUT, WORDS, captioned
from picturespace.datasets.shape_sets import shape_data
from picturespace.encoders.recipe import Recipe
from picturespace.encoders.reference import NEARNESS, stored_model
from picturespace.experiments.nearness_tallies import stored_tallies
from picturespace.experiments.words import SHOWN, stored_towers
from tests.browser.figures import PHONE, Figure, opened, touch
from tests.browser.lab import saved, settings, train
from tests.nn.plain_contrastive import contrastive_loss, cosine

DATA = shape_data(Recipe())
PICTURES, LABELS = DATA.held_out.pictures, DATA.held_out.labels
GROUPS = [0, 0, 1, 1, 2, 2]


@pytest.fixture
def page(new_page):
    """Play then jumps to its end."""
    return new_page(reduced_motion="reduce")


def data_of(figure):
    return figure.settle().element.evaluate("figure => figure.data")


def units(training, pictures=PICTURES):
    (vectors,) = stored_model(NEARNESS[training]).read(pictures, "vector")
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def nearest(vectors):
    return (vectors @ vectors.T - 9 * np.eye(len(vectors))).argmax(axis=1)


def loss_at(angles):
    turns = np.radians(angles)
    return contrastive_loss(np.column_stack([np.cos(turns), np.sin(turns)]), GROUPS, 0.3)


def phrase(words):
    return sum(stored_towers().weights["words"][WORDS.index(word)] for word in words)


def caption_vectors():
    return stored_towers().read(captioned()[1].pictures, "vector")[0]


def test_dots_move_by_key_and_downhill_and_the_temperature_sharpens_the_pick(page):
    angles = [125, 20, 70, 175, 235, 320]
    pull = opened(page, "/photos", "pull")
    pull.says(f"The loss is {loss_at(angles):.2f}.")
    pull.role("application", "The first cross").press("ArrowRight")
    moved = f"The loss is {loss_at([120, *angles[1:]]):.2f}."
    pull.says(moved)
    expect(page).to_have_url(re.compile("pull-angles=120_"))
    page.reload()
    Figure(page, "pull").says(moved)
    pull.press("Go downhill")
    best = loss_at([0, 0, 120, 120, 240, 240])
    pull.says("Every picture is nearest to its own partner", f"The loss is {best:.2f}.")

    pick = Figure(page, "temperature")
    for temperature in (0.1, 2):
        pick.slide("Temperature", temperature)
        odds = np.exp(np.cos(np.radians(np.array([30, 130, 200, 330, 265]) - 90)) / temperature)
        share = odds[0] / odds.sum()
        pick.says(f"is {share:.0%}, so its loss is {-np.log(share):.2f}")
    pick.role("application", "The second disc").click()
    pick.says("this disc")


def test_a_finger_drags_a_dot_round_the_circle(new_page):
    page = new_page(**PHONE)
    pull = opened(page, "/photos", "pull")
    start, box = pull.spot("The second cross", 0.5, 0.5), page.locator("#pull .ring").bounding_box()
    bottom = (box["x"] + box["width"] / 2, box["y"] + 0.9 * box["height"])
    touch(page, [start, (start[0], bottom[1]), bottom])
    page.wait_for_function("() => Math.abs(pull.data.angles[1] - 270) < 3")
    pull.says(f"The loss is {loss_at(data_of(pull)['angles']):.2f}.")


def test_two_losses_open_stored_and_end_there_when_trained_live(page):
    both = opened(page, "/photos#partners", "two-losses")
    differ = LABELS[:, None] != LABELS
    named, near = (
        np.degrees(np.arccos((units(name) @ units(name).T)[differ].mean()))
        for name in ("naming", "same-kind")
    )
    ending = (
        f"After 40 epochs, the kinds are {named:.0f}° apart when trained to name, and {near:.0f}°"
    )
    both.says(ending)
    both.slide("Epoch", 0)
    both.says("same random weights")
    both.press("Train")
    both.says(ending)
    both.switch("Add the rings")
    everything = np.concatenate([PICTURES, DATA.withheld.pictures])
    a, b = ((nearest(units(n, everything))[240:] >= 240).sum() for n in ("naming", "same-kind"))
    both.says(f"{a} rings find a ring in the naming network, and {b} in the other")

    seeds = Figure(page, "both-by-seed")
    seeds.choose("rings")
    seeds.says(f"for nearness: {stored_tallies()['same-kind withheld'].mean():.0f} on average")
    seeds.says(f"from one start, are {a} and {b}")
    seeds.slide("Random start", 7)
    seeds.says(f"from one start, are {stored_tallies()['naming withheld'][7]} and")
    expect(seeds.element.locator(".plot path[transform]")).to_have_count(200)

    def with_one_ring(route):
        route.fulfill(body=re.sub(r'"withheld":\d+', '"withheld":1', route.fetch().text()))

    page.route("**/nearness/train", with_one_ring)
    page.reload()
    Figure(page, "two-losses").says("1 ring finds a ring in the naming network, and 1 in")


def test_the_other_view_is_the_same_picture_and_the_vector_ignores_what_the_views_change(page):
    game = opened(page, "/photos#at=find-view&find-view-shift=false&view-round=3", "find-view")
    data = data_of(game)
    # Relighting leaves a picture perfectly correlated with itself.
    alike = [np.corrcoef(np.ravel(data["view"]), np.ravel(each))[0, 1] for each in data["batch"]]
    assert max(alike) > 0.99
    game.press(f"View {np.argmin(alike) + 1}")
    game.says("a rival")
    game.press(f"View {np.argmax(alike) + 1}")
    game.says("That is its partner")
    game.press("Another picture")
    game.says("Press it")

    page.get_by_label("It changes completely").check()
    ignoring = Figure(page, "ignoring")
    ignoring.says("It ignores dimming, and notices moving and inverting.")
    ignoring.switch("Light")
    ignoring.switch("Place")
    ignoring.says("It ignores moving, and notices dimming and inverting.")
    dimmed = (units("shifted") * units("shifted", PICTURES / 4)).sum(axis=1).mean()
    assert data_of(ignoring)["networks"][0]["ignored"]["relight"] == pytest.approx(dimmed, abs=1e-4)


def test_the_shortcut_is_brightness_and_relighting_mends_it(page):
    cheat = opened(page, "/photos#shortcut", "cheat")
    for training in ("shifted", "shifted-relit"):
        found = nearest(units(training))
        expect(cheat.element).to_contain_text(f"{(LABELS[found] == LABELS).sum()} of 240")
        cheat.says(f"with a brightness of {PICTURES[found[2]].mean():.2f}.")
        cheat.switch("Vary the light too")
    cheat.role("application", "The test pictures as dots").press("ArrowRight")
    cheat.says(f"This bar has a brightness of {PICTURES[3].mean():.2f}")

    dimming = Figure(page, "dimming")
    dimming.choose("square")
    dimming.slide("Light", 0.3)
    pair = PICTURES[1] * np.array([1, 0.3])[:, None, None]
    named, relit = (cosine(*units(name, pair)) for name in ("naming", "shifted-relit"))
    dimming.says(f"cosine of {named:.2f} to".replace("-", "−"), f"it keeps {relit:.2f}")


def test_captions_meet_their_pictures_and_training_lights_the_diagonal(page):
    vectors = caption_vectors()[SHOWN]
    true = np.array([[cosine(phrase(CAPTIONS[n]), vector) for vector in vectors] for n in SHOWN])
    towers = opened(page, "/photos#captions", "towers")
    towers.press("a small bar, top left")
    towers.says("3 of its four words right")
    assert data_of(towers)["cosine"] == pytest.approx(true[0, 7], abs=0.005)
    towers.role("combobox", re.compile("Caption")).select_option("7")
    towers.says("The caption is true")

    grid = Figure(page, "diagonal")
    grid.slide("Epoch", 0)
    grid.says("Before training")
    assert (np.argmax(data_of(grid)["cosines"], axis=1) == range(8)).sum() < 4
    grid.press("Train")
    grid.says("After 20 epochs", "8 of the 8")
    assert np.array(data_of(grid)["cosines"]) == pytest.approx(true, abs=0.002)


def test_a_phrase_finds_its_nearest_pictures_even_when_held_out(page):
    search, vectors = opened(page, "/photos#searching", "search"), caption_vectors()

    def finds(*words):
        best = np.argsort([-cosine(phrase(words), vector) for vector in vectors])[:6]
        fit = sum(set(words) <= set(CAPTIONS[n]) for n in captioned()[1].captions[best])
        search.says(f"{fit} of the nearest 6 fit “{' '.join(words)}”")
        assert data_of(search)["places"] == best.tolist()

    search.press("disc")
    search.press("top")
    finds("large", "disc", "top")
    search.press("a small bar, bottom left")
    finds(*HELD_OUT[3])
    search.says("never trained on")
    for word in HELD_OUT[3]:
        search.press(word)
        expect(search.role("button", word)).to_have_attribute("aria-pressed", "false")
    search.says("Press a word")
    share = stored_tallies()["captions held_out"].mean()
    Figure(page, "captions-by-seed").says(f"never saw: {share:.0%} on average")


def test_both_challenges_start_unmet_and_can_be_met(page):
    watch = opened(page, "/photos#challenges", "night-watch")
    watch.says("Not yet", "It ignores moving")
    for name in ("Place", "Light", "Invert"):
        watch.switch(name)
    watch.says("Done", "It ignores dimming and inverting, and notices moving")
    stump = Figure(page, "stump")
    stump.says("Not yet")
    for word in HELD_OUT[3]:
        stump.press(word)
        expect(stump.role("button", word)).to_have_attribute("aria-pressed", "true")
    stump.says("Done")


def test_the_lab_trains_for_nearness(page):
    page.goto("/lab#pictures=shapes")
    form = settings(page)
    form.role("combobox", "Loss").select_option("views")
    form.role("combobox", "Relight").select_option("true")
    train(page, **{"Epochs": 2, "Temperature": 0.2, "Shift, in pixels": 3}).says("Finished")
    recipe = json.loads(saved(page))["recipe"]
    assert recipe | {"loss": "views", "temperature": 0.2, "shift": 3, "relight": True} == recipe
