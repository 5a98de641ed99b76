"""The figures on hidden layers and overfitting, each against a calculation of its own."""

import re
from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect

from picturespace.digits.dense import DenseRecipe, trained, untrained
from picturespace.digits.examples import examples
from picturespace.experiments.overfitting import choose_examples
from tests.browser.figures import PHONE, Figure, opened, touch
from tests.nn.plain_dense import hidden_of, probabilities_of

SQUARE = "The square of two-pixel pictures"
CANVAS = "The square to paint on"
GRID = np.array([(left / 4, right / 4) for left in range(5) for right in range(5)])
DIFFERENT = abs(GRID[:, 0] - GRID[:, 1]) > 0.25
POINTS, LABELS = examples().counts / 16, examples().labels
TEST, ANSWERS = POINTS[::3], LABELS[::3]


@pytest.fixture
def figure(new_page):
    """Under reduced motion, Play goes straight to the end."""

    def open_figure(name, state="", **options):
        page = new_page(reduced_motion="reduce", **options)
        page.goto(f"/networks#at={name}{state}")
        if name == "paint":  # the figure above it must not load, and move it, during a stroke
            Figure(page, "learn-alike")
        return Figure(page, name)

    return open_figure


def data(figure):
    return figure.settle().element.evaluate("figure => figure.data")


def scores_of(layers, points, relu=True):
    for layer in layers[:-1]:
        points = points @ np.array(layer["weights"]).T + layer["biases"]
        points = np.maximum(points, 0) if relu else points
    return (points @ np.array(layers[-1]["weights"]).T + layers[-1]["biases"]).squeeze()


def at(left, right, margin=0.11):
    """Where a picture lies, as shares of the square."""
    return (left + margin) / (1 + 2 * margin), (1 - right + margin) / (1 + 2 * margin)


def crosses(figure):
    return figure.element.locator(".wrong")


def share(value):
    return f"{np.floor(100 * value + 0.5):.0f}%"


def descend(weights, points, labels, epochs, rate, batch, decay):
    """Gradient descent with momentum, with none of the product's code."""
    weights, order = dict(weights), np.random.default_rng(0)
    steps = dict.fromkeys(weights, 0)
    for epoch in range(epochs):
        for rows in np.split(order.permutation(len(labels)), range(batch, len(labels), batch)):
            hidden = hidden_of(weights, points[rows])
            errors = (probabilities_of(weights, points[rows]) - np.eye(10)[labels[rows]]) / len(
                rows
            )
            blame = errors @ weights["scores"] * (hidden > 0)
            slopes = [
                blame.T @ points[rows],
                blame.sum(axis=0),
                errors.T @ hidden,
                errors.sum(axis=0),
            ]
            for name, slope in zip(weights, slopes, strict=True):
                steps[name] = slope + 0.9 * steps[name]
                weights[name] = weights[name] - rate * (1 - decay * epoch / epochs) * steps[name]
    return weights


def accuracy(weights, points=TEST, labels=ANSWERS):
    return (probabilities_of(weights, points).argmax(axis=1) == labels).mean()


def studied(count):
    """The weights that the figures' wide network should end with."""
    (points, labels, _), _ = choose_examples(count, np.random.default_rng(0))
    return descend(untrained(32, 0).weights, points, labels, 120, 0.1, -(-count // 4), decay=True)


def test_a_line_parts_the_bright_from_the_dim_but_not_the_alike(figure):
    easy = figure("brighter")
    easy.drag(SQUARE, at(0.38, 0.12), at(0.25, 0.12))
    easy.drag(SQUARE, at(0.62, 0.88), at(1, 0.88))
    easy.says("Every picture is on its own colour")
    assert ((scores_of(data(easy)["layers"], GRID) > 0) == (GRID[:, 0] > GRID[:, 1])).all()

    hard = Figure(easy.page, "alike")
    hard.drag(SQUARE, at(0.38, 0.12), at(0.38, 0))
    hard.drag(SQUARE, at(0.62, 0.88), at(1, 0.62))
    hard.says("6 of the 25", "No straight line does better")
    assert ((scores_of(data(hard)["layers"], GRID) > 0) != DIFFERENT).sum() == 6
    expect(crosses(hard)).to_have_count(6)
    hard.press("Swap the colours")
    expect(crosses(hard)).to_have_count(19)
    expect(hard.page).to_have_url(re.compile("line-alike=1_"))
    hard.page.reload()
    hard = Figure(hard.page, "alike")
    hard.says("19 of the 25")
    before = hard.element.locator(".worked").text_content()
    hard.role("application", "Handle 1 of the line").press("ArrowUp")
    expect(hard.element.locator(".worked")).not_to_have_text(before)


def test_two_neurons_do_it_and_collapse_without_relu(figure):
    two = figure("two-neurons")
    gaps = GRID[:, 0] - GRID[:, 1]
    for weight in (6, 1, 4):
        two.slide("Weight of neuron 2", weight)
        scores = 4 * np.maximum(gaps - 0.1, 0) + weight * np.maximum(-gaps - 0.1, 0) - 1
        expect(two.element.locator(".sums b").last).to_contain_text(f"+ {weight} ×")
        expect(crosses(two)).to_have_count(int(((scores > 0) != DIFFERENT).sum()))
    two.says("Every picture is on its own colour")
    two.page.mouse.click(*two.spot(SQUARE, *at(0.9, 0.2)))
    expect(two.element.locator(".sums b")).to_have_text(
        [
            "1 × 0.90 − 1 × 0.20 − bias 0.1 = 0.60",
            "−1 × 0.90 + 1 × 0.20 − bias 0.1 = −0.80 → 0",
            "4 × 0.60 + 4 × 0 − bias 1 = 1.4",
        ]
    )

    two.role("application", "The hidden layer").press("ArrowDown")
    expect(two.element.locator(".is-fields .chosen .field-name b")).to_have_text("2:")
    expect(two.element.locator(".own-line.pointed")).to_have_count(1)

    bend = Figure(two.page, "bend")
    expect(bend.element.locator(".tally")).to_have_text("25 of 25 right")
    bend.switch("ReLU")
    bend.says("weights +3 and −3 and a bias of −1.9")
    np.testing.assert_allclose(data(bend)["scores"], 3 * gaps - 1.9, atol=1e-3)
    expect(bend.element.locator(".sums b").first).to_have_text("1 × 6 − 1 × 3 = +3")


def test_training_places_the_lines_but_not_without_relu(figure):
    learning = figure("learn-alike")
    learning.says("still random")
    found = []
    for _ in range(2):
        learning.press("Play")
        learning.says("After 500 epochs, it gets 25 of 25")
        found.append(data(learning)["layers"])
        assert ((scores_of(found[-1], GRID) > 0) == DIFFERENT).all()
        learning.press("New start")
        learning.says("still random")
    assert found[0] != found[1]
    learning.switch("ReLU")
    learning.press("Play")
    learning.says("one straight line")
    assert data(learning)["right"] <= 19


def test_painted_points_are_learned_and_are_never_lost(figure):
    paint = figure("paint", "&pattern=blank&paint-step=60")
    paint.says("blank")
    paint.drag(CANVAS, (0.2, 0.2), (0.2, 0.8), steps=6)
    paint.choose("blue")
    paint.drag(CANVAS, (0.7, 0.2), (0.7, 0.8), steps=6)
    expect(paint.element.locator(".tally")).to_have_text("14 of 14 right")
    paint.says("After 500 epochs")
    shown = data(paint)
    points = np.array(shown["points"])
    assert shown["labels"] == (points[:, 0] < 0.5).tolist()
    assert (scores_of(shown["layers"], points) > 0).tolist() == shown["labels"]

    dots = paint.element.locator(".example")
    paint.press("Clear")
    expect(dots).to_have_count(0)
    paint.press("Undo")
    paint.choose("spiral")
    paint.says("Would more neurons help?")
    for _ in range(4):
        paint.press("One more neuron")
    expect(paint.element.locator(".is-fields .field")).to_have_count(8)
    paint.says("After 500 epochs, every point is on its own colour")
    paint.choose("blank")
    paint.role("application", CANVAS).press("Space")
    expect(paint.page).to_have_url(re.compile(r"paint-blank=\w{45}(&|$)"))
    paint.page.reload()
    expect(Figure(paint.page, "paint").element.locator(".example")).to_have_count(15)


def test_play_passes_through_the_epochs_and_can_be_taken_over(page):
    paint = opened(page, "/networks?figure=paint", "paint")
    paint.press("Play")
    paint.says("After")
    paint.role("slider", "Epoch").fill("0")  # taking hold of the slider stops it
    paint.says("still random")
    expect(paint.role("button", "Play")).to_be_visible()


def test_a_finger_paints_without_scrolling(figure):
    paint = figure("paint", "&pattern=blank", **PHONE)
    touch(paint.page, [paint.spot(CANVAS, 0.5, down) for down in (0.2, 0.4, 0.6)])
    expect(paint.element.locator(".example")).to_have_count(3)


def test_a_training_that_breaks_off_says_so_and_the_newest_request_wins(new_page):
    page = new_page(reduced_motion="reduce", failing=True)

    def cut_short(route):
        route.fulfill(body=route.fetch().text().partition("\n")[0] + "\n")

    page.route("**/dense/train", cut_short)
    page.goto("/networks?figure=how-many#grow-step=30")
    expect(page.get_by_role("alert")).to_contain_text("broke off")
    page.unroute("**/dense/train")
    page.get_by_role("button", name="Try again").click()
    many = Figure(page, "how-many")
    many.says("With 4 neurons and 30 epochs")

    held = []
    page.route("**/dense/train", lambda route: held.append(route), times=1)
    with page.expect_request("**/dense/train"):
        many.choose("1")
    many.choose("2")
    many.says("With 2 neurons and 30 epochs")


def test_a_digit_flows_through_and_a_neuron_can_be_switched_off(figure):
    weights, flowing = trained(DenseRecipe()).weights, figure("flowing", "&digit=e4")
    activations = hidden_of(weights, POINTS[4])
    lamps = [f"{value:.1f}" if value else "0" for value in activations]
    expect(flowing.element.locator(".lamp")).to_have_text(lamps)
    expect(flowing.element.locator(".said")).to_have_text("4")
    neuron = np.argsort(activations)[-2]
    flowing.press(f"Neuron {neuron + 1}")
    votes = weights["scores"][:, neuron]
    flowing.says(
        f"activation is {lamps[neuron]}", f"for {votes.argmax()}, and against {votes.argmin()}"
    )

    flowing.role("application", "The hidden neurons").press(
        "ArrowDown" if neuron < 7 else "ArrowUp"
    )
    expect(flowing.role("button", f"Neuron {neuron + 2 if neuron < 7 else 7}")).to_have_attribute(
        "aria-pressed", "true"
    )

    switches = Figure(flowing.page, "switches")
    switches.press("Neuron 2")
    silenced = weights | {"scores": weights["scores"] * (np.arange(8) != 1)}
    switches.says(f"With 1 neuron off, it reads {100 * accuracy(silenced):.1f}%")
    marks = [accuracy(silenced, TEST[n == ANSWERS], n) for n in range(10)]
    expect(switches.element.locator(".is-classes .units span")).to_have_text(
        [share(mark)[:-1] for mark in marks]
    )
    lost = switches.element.locator(".thumbnail").first
    label = lost.get_attribute("aria-label")
    lost.click()
    flowing.page.wait_for_url(re.compile(r"digit=e(?!4\b)"))
    example = int(re.search(r"digit=e(\d+)", flowing.page.url)[1])
    answer = np.argmax(
        silenced["scores"] @ hidden_of(weights, POINTS[example]) + weights["scores_bias"]
    )
    assert label == f"Written as {LABELS[example]} and read as {answer}"
    expect(switches.element.locator(".reads-as")).to_have_text(f"reads as {answer}")
    switches.press("All back on")
    switches.says(f"every neuron on, it reads {100 * accuracy(weights):.1f}%")

    many = Figure(flowing.page, "how-many")
    many.choose("12")
    many.press("Play")
    rest = np.arange(1797) % 3 > 0
    grown = descend(untrained(12, 0).weights, POINTS[rest], LABELS[rest], 30, 0.06, 64, decay=False)
    many.says(f"With 12 neurons and 30 epochs, it reads {round(599 * accuracy(grown))} of the 599")
    np.testing.assert_allclose(data(many)["layers"][0]["weights"], grown["hidden1"], atol=1e-3)


def test_few_digits_and_nonsense_are_learned_by_heart(figure):
    few = figure("few", "&digit=e7")
    few.says("Before any training")
    few.press("Play")
    for count in (20, 100):
        few.choose(str(count))
        weights = studied(count)
        few.says(
            f"100% of the {count} labels", "120 epochs", f"{share(accuracy(weights))} of the test"
        )
        answer = probabilities_of(weights, POINTS[7]).argmax()
        expect(few.element.locator(".yours .answer")).to_have_text(f"it says {answer}")

    nonsense = Figure(few.page, "nonsense")
    nonsense.press("Play")
    nonsense.says("After 120 epochs, it matches 100%")
    shown = data(nonsense)
    sample = shown["lines"][0]["samples"]["training"]
    lies = (np.array(sample["labels"]) != np.tile(range(10), 2)).sum()
    assert (lies > 12, shown["test"] < 0.16) == (True, True)
    expect(nonsense.element.locator(".wall .parroted")).to_have_count(int(lies))
    nonsense.page.get_by_role("link", name="put the true labels back").click()
    nonsense.says(f"{share(accuracy(studied(50)))} of the test")


def test_the_test_set_stays_sealed_and_a_quiz_flatters_its_winner(figure, post):
    stop = figure("stop-early")
    assert data(stop)["test"] is None
    (points, labels, _), validation = choose_examples(200, rng := np.random.default_rng(0))
    mixed = rng.permutation(200)[:80]
    labels[mixed] = labels[np.roll(mixed, 1)]
    # Its rate falls over all 120 epochs, of which these are the first five.
    weights = descend(untrained(32, 0).weights, points, labels, 5, 0.1, 50, decay=5 / 120)
    stop.slide("Epoch", 5)
    stop.says(f"epoch 5, it reads {share(accuracy(weights, *validation[:2]))} of the validation")
    stop.press("Stop here, and test")
    stop.says(f"{share(accuracy(weights))} of the test digits")
    stop.slide("Epoch", 6)
    expect(stop.element.locator(".envelope")).to_contain_text("?a second look is peeking")

    peeking = Figure(stop.page, "peeking")
    peeking.press("Play")
    peeking.press("Another quiz")
    first, found = (post("/dense/contest", seed=seed) for seed in (0, 1))
    totals = [np.add(each["quiz_right"], each["fresh_right"]) for each in (first, found)]
    assert (totals[0] == totals[1]).all()
    assert set(found["quiz"]) < set(range(0, 1797, 3))
    best = np.argmax(found["quiz_right"])
    marks = share(found["quiz_right"][best] / 20), share(found["fresh_right"][best] / 579)
    peeking.says(f"The best of 40 networks scores {marks[0]} on the quiz, and {marks[1]} on 579")


def test_more_digits_and_distortion_help(figure):
    more = figure("more-examples")
    more.slide("Digits to study", 4)
    more.says("Studying 200 digits", f"and {share(accuracy(studied(200)))} of the test")

    distortion, weights = Figure(more.page, "distortion"), studied(50)
    moved = np.zeros((599, 8, 8))
    moved[:, :, 1:] = TEST.reshape(-1, 8, 8)[:, :, :-1]
    plain = accuracy(weights, moved.reshape(-1, 64))
    distortion.says("120 epochs without", f"{share(plain)} when they are moved")
    distortion.switch("Distort the digits")
    distortion.says("120 epochs with distortion")
    assert data(distortion)["moved"] > plain + 0.2


def test_the_challenges_can_be_met_but_not_by_accident(figure):
    stripes = figure("stripes")
    stripes.says("Not yet")
    for n, weight in enumerate((4, -8, 8), start=1):
        stripes.slide(f"Weight of neuron {n}", weight)
    stripes.says("Done")
    orange = np.isin(GRID.sum(axis=1), (0.5, 0.75, 1.75, 2))
    assert ((scores_of(data(stripes)["layers"], GRID) > 0) == orange).all()

    prune, weights = Figure(stripes.page, "prune"), trained(DenseRecipe(hidden=12)).weights
    marks = {
        off: accuracy(weights | {"scores": weights["scores"] * ~np.isin(range(12), off)})
        for off in combinations(range(12), 4)
    }
    par = float(prune.element.get_attribute("data-par"))
    assert 3 <= sum(mark >= par for mark in marks.values()) < len(marks) / 8
    *first, last = best = max(marks, key=marks.get)
    for n in first:
        prune.press(f"Neuron {n + 1}")
    prune.says("Not yet. With 3 neurons off")
    prune.press(f"Neuron {last + 1}")
    prune.says(f"Done. With 4 neurons off, it reads {100 * marks[best]:.1f}%")
