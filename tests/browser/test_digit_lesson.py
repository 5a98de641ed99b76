import json
import re
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.figures import PHONE, Figure, every_figure, opened, touch
from tests.browser.test_pad import SEVEN


@pytest.fixture
def figure(new_page):
    return lambda name: opened(new_page(reduced_motion="reduce"), "/digits", name)


@pytest.fixture(scope="module")
def three(api):
    return np.array(api.get("/digits/examples/579").json()["counts"])


def percent(share, decimals=1):
    return f"{100 * share:.{decimals}f}%"


def data(figure):
    figure.open_sharing()
    return json.loads(figure.download("Download data").read_text())["data"]


@pytest.fixture(scope="module")
def weights(api):
    return np.array(api.get("/digits/weights").json()["weights"])


@pytest.fixture
def seven(figure):
    """A page on which a 7 has been drawn."""
    pad = figure("pad")
    pad.draw(SEVEN)
    pad.says("The reader says 7")
    return pad.settle().page


def test_the_digit_can_be_changed_from_any_chapter(figure):
    softmax = figure("softmax")
    softmax.press("your digit change")
    softmax.page.get_by_role("button", name="A supplied 6").click()
    softmax.says("The reader says 6")
    softmax.page.get_by_role("button", name="Done").click()
    Figure(softmax.page, "stencils").says("Stencil 6 scores")


def test_the_gallery_holds_each_digit_and_the_mistakes(figure):
    supplied = figure("supplied")
    supplied.role("combobox", "Show").select_option("only 6s")
    supplied.press("Supplied digit 16, written as 6")
    supplied.says("The reader says 6", "That is right")
    supplied.role("combobox", "Show").select_option("the ones it gets wrong")
    expect(supplied.element).to_contain_text("1–18 of 92")
    supplied.press("Supplied digit 5, written as 5")
    supplied.says("The reader says 9", "Its writer meant 5")


def test_a_gallery_turns_its_pages_and_its_arrows_follow_the_rows(figure):
    supplied = figure("supplied")
    focused = supplied.element.locator(".thumbnail:focus")
    supplied.element.locator(".thumbnail").first.focus()
    for key, n in (("ArrowRight", 1), ("ArrowDown", 7), ("PageDown", 25), ("ArrowUp", 19)):
        supplied.page.keyboard.press(key)
        expect(focused).to_have_attribute("title", re.compile(f"digit {n},"))
    assert supplied.settle().look("Supplied digit 20, written as 0").std() > 40  # it has its ink
    expect(supplied.element.locator(".thumbnail[tabindex='0']")).to_have_count(1)

    supplied.role("combobox", "Show").select_option("the ones it gets wrong")
    expect(supplied.element).to_contain_text("1–18 of 92")
    supplied.element.locator(".thumbnail").last.focus()
    for _ in range(6):  # one more than there are pages left
        supplied.page.keyboard.press("PageDown")
    expect(supplied.element.locator(".thumbnail").last).to_be_focused()
    expect(supplied.element).to_contain_text("91–92 of 92")
    supplied.press("Previous page")
    expect(supplied.element).to_contain_text("73–90 of 92")


def test_figures_far_from_the_screen_neither_load_nor_ask(figure):
    far = figure("slide")
    pad, asked = Figure(far.page, "supplied"), []
    far.page.wait_for_function("() => !document.querySelector('#slide').near")
    far.page.on("request", lambda request: asked.append(request.post_data or ""))
    pad.press("Supplied digit 4, written as 4")
    pad.says("The reader says 4")
    assert not [body for body in asked if body.count("],[") >= 12]  # a row for each shift
    expect(far.page.locator("#learning")).not_to_have_class(re.compile("loaded"))
    Figure(far.page, "slide").says("the reader says 4")


def test_blocks_show_their_arithmetic_and_their_pixels_flip(figure, three):
    blocks = figure("blocks")
    blocks.page.mouse.move(*blocks.spot("The counts", 4.5 / 8, 3.5 / 8))
    blocks.says(f"ink in {three[28]} of its 16 pixels, so its number is {three[28] / 16}")
    blocks.press_cell("The bitmap", 0, 8)
    blocks.press_cell("The block’s pixels", 5, 4)
    blocks.says("ink in 1 of its 16 pixels, so its number is 0.0625")
    saved = data(blocks)
    assert saved["counts"] == [1, *three[1:]]
    assert saved["bitmap"][33] == 1


def test_a_shuffle_changes_the_picture_and_no_count(figure, three):
    shuffle = figure("shuffle")
    before = np.array(data(shuffle)["bitmap"])
    shuffle.press("Shuffle each block")
    after = np.array(data(shuffle)["bitmap"])
    assert (after != before).mean() > 0.05
    assert (after.reshape(8, 4, 8, 4).sum(axis=(1, 3)).ravel() == three).all()
    shuffle.says(f"{(after != before).sum()} pixels have changed, and 0 counts", "37%")


def test_a_small_digit_is_read_only_once_it_is_prepared(figure):
    prepare = figure("prepare")
    prepare.says(re.compile(r"As drawn, the reader says [^7]. Prepared, it says 7"))
    prepare.draw([[(40, 150), (40, 230)]], "Pad for a small digit")
    prepare.says("Prepared, it says 1")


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


def test_a_finger_drags_the_cubes_dot_up_and_down(new_page):
    opened(page := new_page(**PHONE), "/digits#cube=0.5_0.5_0.5", "cube")
    list(every_figure(page, "#point"))  # one that loaded later would move the page
    cube = Figure(page, "cube")
    for way, ink in ((-1, "1"), (1, "0")):
        cube.element.locator(".handle").evaluate("dot => dot.scrollIntoView({block: 'center'})")
        box, scrolled = cube.element.locator(".handle").bounding_box(), page.evaluate("scrollY")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        touch(page, [(x, y + way * 30 * n) for n in range(9)])
        expect(cube.role("slider", "Ink in pixel 2")).to_have_value(ink)
        assert page.evaluate("scrollY") == scrolled


def test_the_grid_unrolls_into_one_row_and_back(figure, three):
    unroll = figure("unroll")
    unroll.press_cell("The grid", 11, 8)
    unroll.says(f"Number 12 in the list comes from row 2, column 4, and is {three[11] / 16:.2f}")
    blocks = unroll.element.locator(".flow-wires rect")
    unroll.press("Unroll")
    expect(blocks).to_have_count(64)
    x, y = np.array(blocks.evaluate_all("all => all.map(b => [b.getBBox().x, b.getBBox().y])")).T
    assert (np.diff(x) > 0).all()
    assert np.ptp(y) < 1
    unroll.press("Unroll")
    expect(blocks).to_have_count(0)


def test_a_random_point_is_scored(figure):
    random = figure("random")
    with random.page.expect_response("**/digits/read") as answer:
        random.press("Another point")
    read = answer.value.json()
    assert len(set(read["point"])) > 55
    random.says(f"says {read['digit']}, with probability {percent(max(read['probabilities']), 0)}")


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
    varied.says(f"row 7, column 6 fills, the probability of 3 goes from {empty} to {full}")


def test_figures_look_into_the_digit_that_was_drawn(seven):
    seven.mouse.move(0, 0)  # or it would be pointing at a block
    varied = Figure(seven, "one-variable")
    varied.says("the probability of 7 goes from")
    curve = varied.element.locator(".plot path[stroke='var(--focus)'][fill='none']").first
    assert (
        curve.bounding_box()["height"]
        > varied.element.locator(".plot").bounding_box()["height"] / 3
    )
    Figure(seven, "stencils").says("Stencil 7 scores", "No stencil fits better")
    expect(Figure(seven, "weights").element).to_contain_text("the 64 weights for 7")
    Figure(seven, "dot-product").says("the score for 7 is")
    Figure(seven, "python").says("The score for 7 is")
    Figure(seven, "morph").says("seven scores")


def test_each_stencil_shows_its_score(figure, post, three):
    stencils, scores = figure("stencils"), post("/digits/read", counts=three.tolist())["scores"]
    stencils.page.mouse.move(*stencils.spot("The ten stencils and their scores", 0.9, 0.75))
    stencils.says(f"Stencil 9 scores {scores[9]:.1f}. Stencil 3 fits better")
    stencils.page.mouse.move(0, 0)
    stencils.says(f"Stencil 3 scores {scores[3]:.1f}. No stencil fits better")
    stencils.element.get_by_label("The ten stencils and their scores").press("ArrowLeft")
    stencils.says(f"Stencil 2 scores {scores[2]:.1f}")


def test_softmax_ignores_a_constant_but_not_a_rival(page):
    softmax = opened(page, "/digits#at=softmax&scores=0_0_0_2_0_0_0_0_0_0", "raising")
    softmax.says("says 3, with probability 45%")
    expect(softmax.element.get_by_text("6%")).to_have_count(9)
    softmax.slide("Add to every score", 5)
    expect(softmax.role("slider", "Score of 3")).to_have_value("7")
    softmax.says("says 3, with probability 45%")
    softmax.slide("Score of 8", 6)
    softmax.says(f"says 3, with probability {percent(np.e**2 / (np.e**2 + np.e + 8), 0)}")
    assert data(softmax)["scores"] == [5, 5, 5, 7, 5, 5, 5, 5, 6, 5]
    softmax.press("Reset the scores")
    softmax.says("says 3, with probability 37%")


def test_softmax_names_no_winner_in_a_tie(page):
    softmax = opened(page, "/digits#at=softmax&scores=0_0_0_2_0_0_0_0_0_0", "softmax")
    softmax.slide("Score of 8", 2)
    softmax.says(f"a tie between 3 and 8, at {percent(np.e**2 / (2 * np.e**2 + 8), 0)} each")
    expect(softmax.summary).not_to_contain_text("says")


def test_softmaxs_division_comes_to_its_result_at_any_size(page):
    softmax = opened(page, "/digits#at=softmax", "softmax")
    divisions = {
        -12: "1.7e−5 ÷ 7.2e−5",
        -6: "0.0067 ÷ 0.029",
        0: "2.7 ÷ 11.7",
        11: "1.6e+5 ÷ 7.0e+5",
    }
    for rest, division in divisions.items():
        scores = "_".join(map(str, [rest + 1] + [rest] * 9))
        page.evaluate("hash => { location.hash = hash; }", f"keep&scores={scores}")
        expect(softmax.element.locator(".division b")).to_have_text(f"{division} ≈ 23%")


def test_three_passes_half_when_its_exponential_passes_nine(figure):
    lead = figure("lead")
    lead.says("gets 45%, against 6% for each rival. It wins with less than half")
    lead.slide("Three’s score", 2.2)
    lead.says(percent(np.e**2.2 / (np.e**2.2 + 9), 0), "Now it beats all nine")
    lead.slide("Three’s score", 0)
    lead.says("All ten tie")


def break_the_reader(page):
    """Makes one weight for 5 so large that it wins wherever the foot of a digit is inked."""
    weights = Figure(page, "weights")
    weights.choose("5")
    weights.press_cell("The stencil’s weights", 60, 8)
    weights.slide("The chosen number", 10)
    weights.says("changed 1 of its 650 numbers")
    return weights.settle()


def test_softmax_follows_a_new_digit_or_weight_even_after_a_drag(figure):
    softmax = figure("softmax")
    softmax.slide("Score of 8", 7)
    softmax.says("set by hand", "says 8")
    weights = break_the_reader(softmax.page)
    weights.says("The reader says 5")
    verdict = weights.summary.text_content().split(". ", 1)[1]
    expect(Figure(softmax.page, "softmax").summary).to_have_text(verdict)
    softmax.slide("Score of 8", 12)
    Figure(softmax.page, "weights").press("Reset the reader")
    Figure(softmax.page, "softmax").slide("Score of 8", 12)
    Figure(softmax.page, "supplied").press("Supplied digit 0, written as 0")
    Figure(softmax.page, "softmax").says("The reader says 0")


def test_undo_restores_the_drawing_and_weights_that_a_link_replaced(seven):
    break_the_reader(seven)
    softmax = Figure(seven, "softmax")
    before = data(softmax)
    seven.get_by_role("link", name="the hesitant three").click()
    softmax.says("says 3, with probability 37%")
    softmax.press("Undo")
    expect(softmax.summary).not_to_contain_text("37%")
    assert data(softmax.settle()) == before
    Figure(seven, "weights").says("changed 1 of its 650 numbers")
    seven.wait_for_url(re.compile("digit=s"))


def test_the_copied_python_runs_as_it_stands_and_prints_the_score(new_page):
    python = opened(new_page(permissions=["clipboard-read"]), "/digits", "python")
    python.press("Copy the code")
    code = python.page.evaluate("navigator.clipboard.readText()")
    assert float(subprocess.check_output([sys.executable, "-c", code])) == pytest.approx(
        2.8863, abs=1e-4
    )
    python.says("The score for 3 is 2.8863")


def test_editing_a_weight_or_a_bias_changes_the_reader_until_it_is_reset(figure, post, weights):
    editor = break_the_reader(figure("weights").page)
    edited = weights.copy()
    edited[5, 60] = 10
    right = post("/digits/marks", weights=edited.tolist())["right"]
    expect(editor.element).to_contain_text(f"{right:,} of 1,797 digits right")
    assert np.allclose(data(editor)["weights"], edited)
    Figure(editor.page, "pad").says("The reader says 5", "edited its weights")
    Figure(editor.page, "weights").press("Reset the reader")
    editor.says("changed 0 of", "37%")
    editor.choose("4")
    editor.press(re.compile("its bias"))
    editor.slide("The chosen number", 10)
    editor.says("The reader says 4")
    assert data(editor)["biases"][4] == 10


def test_the_running_total_ends_on_the_score(figure, post, three):
    product = figure("dot-product")
    product.says("the score for 3 is 2.9")
    product.choose("9")
    product.says(
        f"the score for 9 is {post('/digits/read', counts=three.tolist())['scores'][9]:.1f}"
    )

    def unlike_the_weights():
        one, other = (
            product.look(f"The {name} as bars")[:250, :250] for name in ("weights", "products")
        )
        return (np.abs(one.astype(int) - other) > 60).mean()

    multiplied = unlike_the_weights()
    product.slide("Step:", 0)
    assert unlike_the_weights() < multiplied / 2
    before = product.look("The image as bars")
    product.drag("The weights as bars", (0.3, 0.5), (0.6, 0.4))
    assert (product.look("The image as bars") != before).any()
    product.choose("3")
    product.slide("Step:", 25 + 4)
    product.says("0.44 × 0.07 = 0.03. The total so far is about 0.0")
    product.press("Multiply, then add")
    product.says("the score for 3 is 2.9")


def test_the_sums_on_show_hold_as_they_are_shown(figure):
    def numbers(parts):
        return [float(text.strip("×= ").replace("−", "-")) for text in parts.all_text_contents()]

    product = figure("dot-product")
    for added in range(4, 66, 7):
        product.slide("Step:", 25 + added)
        ink, weight, both = numbers(product.element.locator(".worked"))
        gain, loss, total = numbers(product.element.locator(".pile"))
        assert both == pytest.approx(ink * weight, abs=0.00501)
        assert total == pytest.approx(gain + loss)


def test_the_difference_of_two_stencils(figure, weights):
    difference = figure("difference")
    difference.choose("5")
    difference.press_cell("The difference", 18, 8)
    gap = weights[5] - weights[3]
    difference.says(
        f"gains {weights[5, 18].round(1) - weights[3, 18].round(1):.1f} points for five over three"
    )
    assert np.allclose(data(difference)["difference"], gap)


def test_the_scores_cross_as_a_three_fades_into_an_eight(figure, api, post):
    morph = figure("morph")
    morph.says("three scores 2.9 and eight scores 1.3")
    expect(morph.element).to_contain_text("the blend reads as 3")
    morph.press("Fade")
    scores = post("/digits/read", counts=api.get("/digits/examples/8").json()["counts"])["scores"]
    morph.says(f"three scores {scores[3]:.1f} and eight scores {scores[8]:.1f}")
    expect(morph.element).to_contain_text("the blend reads as 8")


def test_a_reader_learns_one_nudge_at_a_time(figure, post):
    nudge = figure("nudge")
    nudge.says("It gave 0 a probability of 10%, and the target was 100%. So stencil 0 gains")
    nudge.press("Next digit")
    step = post("/digits/learn", examples=2)["step"]
    nudge.says(f"It gave 1 a probability of {percent(step['probabilities'][1], 0)}")
    nudge.element.get_by_label("Its guess, before the nudge").press("ArrowUp")
    nudge.says("the target was 0%. So stencil 0 loses")
    wanted = -0.2 * step["probabilities"][0] * np.array(step["point"])
    assert np.allclose(data(nudge)["change"], wanted, atol=1e-3)
    learning = Figure(nudge.page, "learning")
    expect(learning.element).to_contain_text(f"it guessed {np.argmax(step['probabilities'])}")
    learning.press("Play")
    (right,) = post("/digits/learn", examples=300)["right"]
    learning.says(f"After 300 digits, it reads {right:,}")
    Figure(nudge.page, "nudge").press("Start again")
    nudge.says("Every weight is zero")


def test_a_drawn_seven_is_taught_as_a_seven_and_a_setback_is_explained(seven, post):
    counts = data(Figure(seven, "pad"))["counts"]
    teach = Figure(seven, "teach")
    expect(teach.role("radio", "7")).to_be_checked()
    (before,) = post("/digits/learn", examples=300)["right"]
    changes = []
    for label in (7, 1):
        teach.choose(str(label))
        teach.press("Teach it your digit")
        drawings = [{"counts": counts, "label": label}]
        (after,) = post("/digits/learn", examples=300, drawings=drawings)["right"]
        expect(teach.element).to_contain_text(f"{before:,} → {after:,} of 1,497 right")
        teach.says(
            f"labelled {label}, {'lost' if after < before else 'won'} it {abs(after - before)}"
        )
        if after < before:
            teach.says(f"more like {label}, so it now says {label} for")
        changes.append(after - before)
        teach.press("Forget mine")
        teach.says("none of yours")
    assert min(changes) < 0

    blank_seven = "A" * 64 + "HEs"
    seven.evaluate("hash => { location.hash = hash; }", f"keep&taught={blank_seven * 199}")
    Figure(seven, "teach").says("labelled 7")
    teach.press("Teach it your digit")
    teach.says("labelled 1")
    expect(teach.element).to_contain_text("It holds 200 of yours, and has room for no more.")
    expect(teach.role("button", "Teach it your digit")).to_be_disabled()
    teach.press("Forget mine")
    expect(teach.role("button", "Teach it your digit")).to_be_enabled()
    expect(teach.element).not_to_contain_text("no more")


def test_a_confusion_cell_opens_its_digits(figure):
    confusion = figure("confusion")
    confusion.says("1,705 of 1,797 are right")
    confusion.press("4: row 3, column 2")
    confusion.says("4 digits written as 3 and read as 2")
    expect(confusion.element.locator(".thumbnail")).to_have_count(4)
    confusion.element.locator(".thumbnail").first.click()
    Figure(confusion.page, "pad").says("The reader says 2", "someone else’s 3")


def test_a_slid_digit_is_misread(figure):
    slide = figure("slide")
    slide.says("Unmoved, the reader says 3. It says 3 at 5 of these 13")
    slide.slide("Moved", 4)
    slide.says("Moved 4 pixels right, the reader says 1")


def test_a_small_stencil_marks_where_it_fits(figure, three):
    small = figure("small-stencil")
    small.choose("flat")
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(three.reshape(8, 8) / 16, 1), (3, 3))
    fits = (windows * [[-1], [2], [-1]]).sum(axis=(2, 3)).clip(0).ravel()
    best = fits.argmax()
    small.press_cell("Where it fits", best, 8)
    small.says(f"At row {best // 8 + 1}, column {best % 8 + 1}, the flat stroke fits well")
    assert np.allclose(data(small)["fits"], fits)


def test_the_two_readers_and_the_nearest_test_digits(figure, post, three):
    both = figure("two-readers")
    conv = post("/digits/read", counts=three.tolist(), reader="conv")
    both.says("says 3 (37%) and the convolutional one 3 (>99%)")
    assert np.allclose(data(both)["convolutional"], conv["probabilities"])
    nearest = post("/neighbours", network="digit-reader", pictures=["held-out/579"])["by_vector"][
        0
    ][0]
    Figure(both.page, "places").press(f"Supplied digit {nearest}, written as 3")
    both.page.wait_for_url(re.compile(rf"digit=e{nearest}\b"))
    Figure(both.page, "two-readers").press("Try one that fools the linear reader")
    marks = post("/digits/marks")
    fooled = next(n for n in range(nearest + 1, 1797) if marks["labels"][n] != marks["answers"][n])
    expect(both.element).to_contain_text(f"meant as {marks['labels'][fooled]}")
    both.says(f"The linear reader says {marks['answers'][fooled]}")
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
    challenge.says("Done", f"{percent(np.e**2 / (np.e**2 + 5 * np.e**1.9 + 4), 0)} and wins")
    challenge.slide("Score of 0", 2.5)
    challenge.says("Not yet", "and loses")
    challenge.slide("Score of 0", 2)
    challenge.says("Not yet", "only ties")


def test_a_guess_is_answered_only_once_it_is_made(page):
    page.goto("/digits#measuring")
    guess = page.locator(".guess").first
    expect(guess.locator("p:visible")).to_have_count(0)
    for option, verdict in (("It wobbles", "Not quite"), ("Nothing at all", "You guessed right")):
        guess.get_by_label(option).check()
        expect(guess.locator("p:visible")).to_contain_text(verdict)


def test_the_lesson_prints_every_figure_of_its_source(page):
    page.goto("/digits")
    text = " ".join(page.locator("main details.more").all_text_contents())
    printed = ["1,024", "0.75", "0.125", "37.36%", "0.4509", "0.0610", "0.3316", "0.2862", "0.0735"]
    assert [figure for figure in [*printed, "0.0133", "−1.5", "650"] if figure not in text] == []


def test_the_code_of_every_chapter_runs_as_it_stands(page, server, post):
    page.goto("/digits")
    expect(page.locator(".site").first).to_have_text(f"{server}/")
    (learned,) = post("/digits/learn", examples=300)["right"]
    wanted = {
        "measuring": "0.75",
        "point": "(64,) True",
        "function": "[0.",
        "inside": "650",
        "multiplying": "2.8863",
        "shares": "0.4509",
        "why": "0.0 -1.5",
        "training": str(learned),
        "limits": "1705",
    }
    assert page.locator(".more pre").count() == len(wanted)
    for chapter, output in wanted.items():
        program = page.locator(f"#{chapter} .more pre").text_content()
        assert output in subprocess.check_output([sys.executable, "-c", program], text=True)


def test_every_figure_copes_with_an_empty_pad(page):
    page.goto("/digits#digit=s")
    for name in page.locator("live-figure").evaluate_all("all => all.map((each) => each.id)"):
        shown = Figure(page, name).element.inner_html()
        assert not re.search("NaN|undefined|Infinity", shown), name
