"""The figures on descent, backpropagation and fooling, against plain NumPy and nudging."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from picturespace.digits.conv import conv_reader
from picturespace.digits.dense import DenseRecipe, trained
from picturespace.digits.descent import YOUNG
from picturespace.digits.examples import examples
from tests.browser.figures import Figure, opened
from tests.browser.network import forward, minus
from tests.nn.nudging import slopes
from tests.nn.plain_dense import loss_of, probabilities_of

NUMBER, LABEL = 27, 7
COUNTS = examples().counts[NUMBER]
POINT = COUNTS / 16


def weights_of(recipe):
    return {name: array.copy() for name, array in trained(recipe).weights.items()}


def at(figure):
    return f"/networks#at={figure}&digit=e{NUMBER}"


def data_of(figure):
    return figure.settle().element.evaluate("figure => figure.data")


def test_the_loss_follows_the_epoch_the_label_and_a_new_drawing(page):
    loss = opened(page, at("loss"), "loss")
    for epochs, label in [(YOUNG.epochs, LABEL), (9, LABEL), (9, 4)]:
        loss.slide("Epochs", epochs)
        loss.element.get_by_role("combobox").select_option(str(label))
        true = loss_of(weights_of(DenseRecipe(epochs=epochs)), POINT[None], [label])
        loss.says(f"right answer, {label},", f"a loss of {true:.2f}")
    page.wait_for_url("**teach-as=4*")
    page.reload()
    loss = Figure(page, "loss")
    loss.says(f"a loss of {true:.2f}")

    loss.press("your digit change")
    page.get_by_role("dialog").get_by_role("button", name="Clear").click()
    loss.says("The pad is empty")
    page.get_by_role("button", name="A supplied 5").click()
    loss.says("right answer, 5,")


class Batch:
    """The loss of the figures' batch as a function of the weights that they vary."""

    def __init__(self, post, count):
        found = post("/gradients/landscape", counts=COUNTS.tolist(), label=LABEL, weights=count)
        self.points, self.labels = np.array(found["points"]), found["labels"]
        self.neurons, self.weights = found["neurons"], weights_of(YOUNG)
        assert (self.points[0] == POINT).all()

    def loss(self, place):
        self.weights["scores"][LABEL, self.neurons] = place
        return loss_of(self.weights, self.points, self.labels)

    def slope(self, place):
        return slopes(lambda: self.loss(place), place)


def test_one_weight_shows_its_true_slope_and_steps_against_it(page, post):
    weight, batch, place = (
        opened(page, at("one-weight"), "one-weight"),
        Batch(post, 1),
        np.array([3.5]),
    )
    weight.slide(re.compile("Set the weight"), 3.5)
    for _ in range(3):
        (slope,) = batch.slope(place)
        weight.says(f"weight of {minus(place[0])} the loss is {batch.loss(place):.2f}")
        weight.says(f"The slope is {minus(slope)}, so a step lowers")
        weight.press("Step downhill")
        place = place - slope
    weight.says(f"weight of {minus(place[0])} ")
    weight.drag("The loss, as one weight changes", (0.5, 0.5), (0.01, 0.5))
    weight.says(f"weight of −3.00 the loss is {batch.loss([-3]):.2f}", "raises")


def test_descent_crawls_arrives_or_flies_off_by_its_rate(page, post):
    land, batch = opened(page, at("landscape"), "landscape"), Batch(post, 2)

    def walk(start, rate):
        place, losses = np.array(start), [batch.loss(start)]
        for _ in range(30):
            place = place - rate * batch.slope(place)
            losses.append(batch.loss(place))
        return f"rate of {rate}, the loss goes from {losses[0]:.2f} to {losses[-1]:.2f}"

    land.choose("reckless")
    land.says("it overshoots, and flies")
    expect(land.element.get_by_text("off the map at step 1")).to_be_visible()
    for name, rate, outcome in [("timid", 0.03, "on its way"), ("steady", 1, "reached the bottom")]:
        land.choose(name)
        land.says(walk([-2.5, -0.5], rate), outcome)
    land.role("application", "The starting point").press("ArrowUp")
    land.says(walk([-2.5, -0.25], 1))
    land.drag("The starting point", (0.5, 0.5), (1.05, 0.01))
    land.says(walk([4.0, 4.0], 1))


def three_figures(value):
    decimals = int(np.clip(2 - np.floor(np.log10(abs(value))), 0, 4)) if value else 0
    return f"{round(value, decimals) + 0:.{decimals}f}".replace("-", "−")


def test_the_gradient_by_the_ink_is_true_and_following_it_fools_the_reader(page):
    ink, point = opened(page, at("ink-gradient"), "ink-gradient"), POINT.copy()
    weights = weights_of(DenseRecipe())
    ink.says("the loss for 8")
    ink.choose("2")
    true = slopes(lambda: loss_of(weights, point[None], [2]), point)
    for block in (true.argmin(), true.argmax()):
        ink.press_cell("Where to add ink and where to rub it out", block, 8)
        slope, way = three_figures(true[block]), "lowers" if true[block] < 0 else "raises"
        ink.says(f"{way} the loss for 2. The slope there is {slope},", f"gives {slope}.")

    fool = Figure(page, "fool")
    fool.says("reads as 7")
    fool.press("Play")
    expect(fool.role("slider", "Ink changed")).to_have_value("1")
    fool.says("the reader says 2", "it still says 7")
    changed = np.array(data_of(fool)["aimed"]["points"][-1])
    scores = forward(changed.reshape(8, 8), conv_reader().weights, lambda x: x.clip(0))["scores"]
    assert np.exp(scores[2]) / np.exp(scores).sum() > 0.89
    fool.says(f"Change {np.abs(changed - POINT).sum() / POINT.sum():.0%} of the ink")
    fool.slide("Ink changed", 0.1)
    fool.says("well aimed, and the reader still says 7")
    fool.choose("7")
    fool.says("It already says 7")


def test_a_step_goes_through_its_stages_and_lowers_the_loss_as_nudging_says_it_should(page):
    step, weights = opened(page, at("one-step"), "one-step"), weights_of(YOUNG)
    lamps = step.element.locator(".lamp")

    def loss():
        return loss_of(weights, POINT[None], [LABEL])

    before = loss()
    true = {name: slopes(loss, array) for name, array in weights.items()}
    step.says(f"which says {probabilities_of(weights, POINT).argmax()}")
    step.press("Next stage")
    step.says(f"a loss of {before:.2f}")
    step.press("Next stage")
    # A neuron's blame is the slope of its bias.
    expect(lamps).to_have_text([minus(n) if n else "off" for n in true["hidden1_bias"]])
    expect(step.element.locator(".is-classes .chosen")).to_contain_text(
        minus(true["scores_bias"][LABEL])
    )
    for name, gradient in data_of(step)["gradients"]["weights"].items():
        assert np.array(gradient) == pytest.approx(true[name], abs=2e-6)
        weights[name] -= 0.05 * true[name]
    step.choose("result")
    step.says(f"the loss from {before:.2f} to {loss():.2f}")
    step.press("Another step")
    step.press("Next stage")
    page.wait_for_url(lambda url: "stage=1" in url and "steps-taken=1" in url)
    page.reload()
    step = Figure(page, "one-step")
    step.says("Step 2.", f"a loss of {loss():.2f}")
    step.press("Start again")
    step.choose("loss")
    step.says(f"a loss of {before:.2f}")


def test_any_weights_chain_of_factors_comes_to_its_slope(page):
    chain, weights = opened(page, at("chain"), "chain"), weights_of(YOUNG)
    true = {
        name: slopes(lambda: loss_of(weights, POINT[None], [LABEL]), weights[name])
        for name in ("hidden1", "scores")
    }

    def check(slope):
        written = three_figures(slope)
        chain.says(f"The slope is {written}, and nudging agrees")
        *factors, product, nudged = (
            float(text.replace("−", "-"))
            for text in chain.element.locator(".factor b").all_text_contents()
        )
        assert [np.prod(factors), product, nudged] == pytest.approx([slope] * 3, rel=0.02)

    neuron, block = np.unravel_index(true["hidden1"].argmin(), (8, 64))
    chain.press(f"Neuron {neuron + 1}")
    chain.element.locator(".is-classes .units > *").nth(2).click()
    check(true["scores"][2, neuron])
    chain.press_cell("Your digit, as the network sees it", block, 8)
    check(true["hidden1"][neuron, block])
    chain.press_cell("Your digit, as the network sees it", 0, 8)
    chain.says("The block has no ink", "The slope is 0, and nudging agrees")


def test_an_answer_is_red_and_crossed_only_while_it_is_wrong(page):
    step = opened(page, "/networks?figure=one-step#stage=1", "one-step")
    red = step.element.locator(".said.loss").evaluate("loss => getComputedStyle(loss).color")
    step.choose("forward")
    step.says("which says 2. It was meant as a 3")
    expect(step.element.locator(".said.wrong")).to_have_css("color", red)
    expect(step.element.locator(".is-classes .best b")).to_have_css("color", red)
    step.element.get_by_role("combobox").select_option("2")
    expect(step.element.locator(".said:not(.wrong)")).not_to_have_css("color", red)
