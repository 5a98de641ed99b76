import re
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.figures import Figure, opened


@pytest.fixture
def figure(new_page):
    return lambda name: opened(new_page(reduced_motion="reduce"), "/digits", name)


@pytest.fixture(scope="module")
def three(api):
    return np.array(api.get("/digits/examples/579").json()["counts"])


def percent(share, decimals=1):
    return f"{100 * share:.{decimals}f}%"


def test_one_digit_flows_through_the_figures_and_stays_in_view(figure):
    pad = figure("pad")
    pad.press("Supplied digit 0, written as 0")
    Figure(pad.page, "softmax").says("The winner is 0")
    expect(pad.page.locator("#current")).to_be_in_viewport()
    expect(pad.page.locator("#current")).to_contain_text("The reader says 0")


def test_figures_far_from_the_screen_neither_load_nor_ask(figure):
    far = figure("slide")
    pad, asked = Figure(far.page, "pad"), []
    far.page.wait_for_function("!document.querySelector('#slide').near")
    far.page.on("request", lambda request: asked.append(request.url))
    pad.press("Supplied digit 4, written as 4")
    pad.says("The reader says 4")
    assert not [url for url in asked if "read-many" in url]
    expect(far.page.locator("#learning")).not_to_have_class(re.compile("loaded"))
    Figure(far.page, "slide").says("the reader says 4")


def test_blocks_show_their_arithmetic_and_a_shuffle_changes_only_the_picture(figure):
    blocks = figure("blocks")
    blocks.page.mouse.move(*blocks.spot("The counts", 4.5 / 8, 3.5 / 8))
    blocks.says("Block 29: 15 of its 16 pixels are inked, and 15 ÷ 16 = 0.9375")
    before = blocks.look("The bitmap’s pixels")
    with blocks.page.expect_response("**/digits/read"):
        blocks.press("Shuffle within each block")
    assert (blocks.look("The bitmap’s pixels") != before).mean() > 0.05
    blocks.settle().says("37.36%")
    blocks.press_cell("The bitmap’s pixels", 0, 32)
    blocks.says("Block 1: 1 of its 16 pixels are inked, and 1 ÷ 16 = 0.0625")


def test_the_square_and_its_pixels_move_each_other(figure):
    square = figure("square")
    square.says("(0.25, 0.75)")
    square.slide("Ink in pixel 1", 0.5)
    square.says("(0.50, 0.75)")
    square.drag("The square of all two-pixel pictures", (0.5, 0.5), (1.1, 1.1))
    square.says("(1.00, 0.00)")
    expect(square.role("slider", "Ink in pixel 2")).to_have_value("0")


def test_the_cube_and_its_pixels_move_each_other(figure):
    cube = figure("cube")
    for n in (1, 2, 3):
        cube.slide(f"Ink in pixel {n}", 0.5)
    cube.says("(0.50, 0.50, 0.50)")
    cube.drag("The cube of all three-pixel pictures", (0.5, 0.5), (0.5, 0.1))
    cube.says(", 1.00, ")
    expect(cube.role("slider", "Ink in pixel 2")).to_have_value("1")


def test_the_grid_unrolls_into_one_row_and_back(figure, three):
    unroll = figure("unroll")
    unroll.slide("Follow coordinate", 11)
    unroll.says(f"Coordinate 12 comes from row 2, column 4, and is {three[11] / 16:.4f}")
    for in_top_row in (65, 0):
        unroll.press("Unroll or roll up")
        expect(unroll.element.locator("rect[y='0']")).to_have_count(in_top_row)


def test_a_random_point_is_scored(figure):
    random = figure("random")
    with random.page.expect_response("**/digits/read") as answer:
        random.press("Another point")
    read = answer.value.json()
    assert len(set(read["point"])) > 55
    random.says(f"says {read['digit']}, with probability {percent(max(read['probabilities']), 2)}")


def test_one_variable_is_plotted(figure, post, three):
    varied = figure("one-variable")
    varied.press_cell("The block to vary", 53, 8)
    empty, full = (
        percent(
            post("/digits/read", counts=np.where(np.arange(64) == 53, ink, three).tolist())[
                "probabilities"
            ][3]
        )
        for ink in (0, 16)
    )
    varied.says(f"As block 54 fills, the probability of 3 goes from {empty} to {full}")


def test_softmax(figure):
    softmax = figure("softmax")
    softmax.says("Three scores 2.8863 and gets 37.36%", "the other nine share 62.64%")
    softmax.press("One 2, nine 0s")
    softmax.says("Three scores 2.0000 and gets 45.09%")
    expect(softmax.element.get_by_text("6.10%")).to_have_count(9)
    softmax.slide("Add to every score", 5)
    softmax.says("Three scores 7.0000 and gets 45.09%")
    softmax.slide("Score of 8", 7)
    softmax.says(f"Three scores 7.0000 and gets {percent(np.e**2 / (2 * np.e**2 + 8), 2)}")


def test_softmax_follows_a_new_digit_even_after_a_drag(figure):
    softmax = figure("softmax")
    softmax.slide("Score of 8", 7)
    softmax.says("The winner is 8")
    Figure(softmax.page, "pad").press("Supplied digit 0, written as 0")
    Figure(softmax.page, "softmax").says("The winner is 0")


def test_the_copied_python_runs_as_it_stands_and_prints_the_score(new_page):
    python = opened(new_page(permissions=["clipboard-read"]), "/digits", "python")
    python.press("Copy the code")
    code = python.page.evaluate("navigator.clipboard.readText()")
    assert float(subprocess.check_output([sys.executable, "-c", code])) == pytest.approx(
        2.8863, abs=1e-4
    )
    python.says("The score for 3 is 2.8863")


def test_editing_a_weight_changes_the_reader_until_it_is_reset(figure):
    weights = figure("weights")
    weights.says("0 of its 650 numbers, and it reads 1,705")
    weights.press("Weights for 5")
    weights.press_cell("The chosen digit’s weights", 60, 8)
    weights.slide("Outlined weight", 10)
    weights.says("The reader says 5", "1 of its 650 numbers", re.compile(r"it reads \d{3} of"))
    Figure(weights.page, "pad").says("The reader says 5", "edited its weights")
    Figure(weights.page, "weights").press("Reset the reader")
    weights.says("37.36%", "reads 1,705")


def test_the_running_total_ends_on_the_score(figure, post, three):
    product = figure("dot-product")
    product.says("The products total 2.8730. With the bias, 0.0134, the score for 3 is 2.8863")
    product.choose("9")
    product.says(
        f"the score for 9 is {post('/digits/read', counts=three.tolist())['scores'][9]:.4f}"
    )

    def unlike_the_weights():
        one, other = (
            product.look(f"The {name} as bars")[:250, :250] for name in ("weights", "products")
        )
        return (np.abs(one.astype(int) - other) > 60).mean()

    multiplied = unlike_the_weights()
    product.slide("Multiplied", 0)
    assert unlike_the_weights() < multiplied / 2
    before = product.look("The image as bars")
    product.drag("The weights as bars", (0.3, 0.5), (0.6, 0.4))
    assert (product.look("The image as bars") != before).any()
    product.choose("3")
    product.slide("Added", 4)
    product.says("Block 4: 0.4375 × 0.0736 = 0.0322. The total so far is 0.0322")


def test_the_scores_cross_as_a_three_fades_into_an_eight(figure, api, post):
    morph = figure("morph")
    morph.says("3 scores 2.89 and 8 scores 1.30. The reader says 3")
    morph.press("Fade")
    scores = post("/digits/read", counts=api.get("/digits/examples/8").json()["counts"])["scores"]
    morph.says(f"At 100%, 3 scores {scores[3]:.2f} and 8 scores {scores[8]:.2f}. The reader says 8")


def test_a_reader_learns_from_examples_and_from_your_digit(figure, post, three):
    learning = figure("learning")
    expect(learning.element).to_contain_text("For 3: −0.10 × image")
    learning.press("Play")
    (right,) = post("/digits/learn", examples=300)["right"]
    learning.says(f"After 300 supplied and 0 of your own, it reads {right:,}")
    learning.press("Back to zero")
    learning.press("Teach it your digit")
    learning.says("After 0 supplied and 1 of your own")
    expect(learning.element).to_contain_text("For 3: 0.90 × image")
    learning.press("Next digit")
    learning.says("After 1 supplied and 1 of your own")
    expect(learning.element).to_contain_text("Shown: 0")


def test_a_confusion_cell_opens_its_digits(figure):
    confusion = figure("confusion")
    confusion.says("1,705 of 1,797 are right")
    confusion.press("4: row 3, column 2")
    confusion.says("4 digits written as 3 and read as 2")
    expect(confusion.element.locator(".thumbnail")).to_have_count(4)
    confusion.element.locator(".thumbnail").first.click()
    Figure(confusion.page, "pad").says("The reader says 2", "written as 3")


def test_a_slid_digit_is_misread(figure):
    slide = figure("slide")
    slide.says("Moved 0 pixels, the reader says 3 (37.4%). It says 3 at 5 of these 13")
    slide.slide("Pixels to the right", 4)
    slide.says("Moved 4 pixels, the reader says 1")


def test_the_two_readers_and_the_nearest_test_digits(figure, post, three):
    both = figure("two-readers")
    conv = post("/digits/read", counts=three.tolist(), reader="conv")
    both.says(f"says 3 (37.4%) and the convolutional one 3 ({percent(conv['probabilities'][3])})")
    nearest = post("/neighbours", network="digit-reader", pictures=["held-out/579"])["by_vector"][
        0
    ][0]
    both.press(f"Supplied digit {nearest}, written as 3")
    Figure(both.page, "pad").says(f"supplied digit {nearest},")
    for reader in ("linear", "linear-distorted", "conv"):
        expect(both.page.locator("#bridge table")).to_contain_text(
            f"{post('/digits/marks', reader=reader)['right']:,}"
        )


@pytest.mark.parametrize(
    ("name", "start", "goal", "par"), [("three-to-eight", 3, 8, 2), ("conjure", None, 7, 3)]
)
def test_a_block_challenge_can_be_met_but_not_by_changing_too_many(
    figure, api, post, name, start, goal, par
):
    challenge = figure(name)
    counts = np.array(api.get(f"/digits/examples/{start}").json()["counts"] if start else [0] * 64)
    for _ in range(par):
        challenge.says("Not yet")
        tries = np.where(np.eye(64, dtype=bool), 16, counts)
        best = np.array(post("/digits/read-many", counts=tries.tolist())["probabilities"])[
            :, goal
        ].argmax()
        challenge.press_cell("The blocks to change", best, 8)
        counts = tries[best]
    challenge.says("Done", f"The reader says {goal}")
    challenge.press_cell("The blocks to change", 0, 8)
    challenge.says("Not yet", f"{par + 1} of {par}")


def test_the_softmax_challenge(figure):
    challenge = figure("narrow-win")
    for rival in (0, 1, 2, 4, 5):
        challenge.slide(f"Score of {rival}", 1.9)
    challenge.says("Done", f"{percent(np.e**2 / (np.e**2 + 5 * np.e**1.9 + 4), 2)} and wins")
    challenge.slide("Score of 0", 2.5)
    challenge.says("Not yet", "does not win")


def test_a_guess_is_answered_only_once_it_is_made(page):
    page.goto("/digits")
    guess = page.locator(".guess").first
    expect(guess.locator("p:visible")).to_have_count(0)
    for option, verdict in (("It wobbles", "Not quite"), ("Nothing at all", "Yes")):
        guess.get_by_label(option).check()
        expect(guess.locator("p:visible")).to_contain_text(verdict)
