import html
import json
import re

import httpx
import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.figures import Figure, every_figure, opened

SPHERE = "The pictures on a sphere"
KINDS = ["cross", "square", "disc", "bar"]
FIRST = 24  # the picture that the lesson opens on


@pytest.fixture
def figure(new_page):
    return lambda name, state="", **options: opened(
        new_page(reduced_motion="reduce", **options), f"/vectors#at={name}&{state}", name
    )


@pytest.fixture(scope="module")
def study(post):
    return post("/study")


def held_out(n):
    return [f"held-out/{n}"]


def title(n):
    return f"{KINDS[n % 4]} no. {n // 4 + 1}"


def naming(answer):
    share = max(answer["probabilities"][0])
    return f"“{answer['named'][0]}” ({'over 99' if share >= 0.995 else round(100 * share)}% sure)"


def misses(study, ruler):
    return [n for n, near in enumerate(study["rulers"][ruler]["nearest"]) if n % 4 != near % 4]


def pick(figure, name, place=0):
    figure.element.get_by_role("button", name="Swap").nth(place).click()
    figure.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def unfold(figure, name="The numbers"):
    figure.element.locator("summary", has_text=name).click()


def shows(figure, n):
    expect(figure.role("button", f"Swap {title(n)}")).to_be_visible()


def downloaded(figure):
    figure.settle().open_sharing()
    return json.loads(figure.download("Download data").read_text("utf-8"))["data"]


def bar_values(figure, label):
    bars = figure.element.get_by_label(label, exact=True).locator("i")
    return bars.evaluate_all("all => all.map(bar => +bar.style.getPropertyValue('--value'))")


def test_the_lesson_opens_on_an_ordinary_picture_and_uses_no_internal_names(page, study):
    assert FIRST not in misses(study, "vector") + misses(study, "pixel_distance")
    opened(page, "/vectors", "playground").says("says “cross”", "are all crosses")
    for each in every_figure(page):
        assert not re.search(r"(held-out|rings)/\d", each.element.inner_html()), each.name
    assert not re.search(r"(held-out|rings)/\d", page.locator("main").text_content())


def test_the_code_under_each_chapter_runs(server, capsys):
    programs = re.findall(r"<pre>(.*?)</pre>", httpx.get(f"{server}/vectors").text, re.DOTALL)
    for program in programs:
        exec(html.unescape(program), {})
    distance, hits, dot, products, same = capsys.readouterr().out.splitlines()
    assert (float(distance), hits, same) == (pytest.approx(0.55 * 32**0.5), "4", "True")
    assert np.linalg.norm(np.array(dot.strip("[]").split(), float)) == pytest.approx(1)
    assert np.ptp(np.array(products.split(), float)) < 1e-12


def test_turning_the_sphere_and_choosing_a_dot(figure, post):
    playground = figure("playground", "playground-view=0_0")
    before = playground.look(SPHERE)
    playground.drag(SPHERE, (0.3, 0.5), (0.7, 0.5))
    assert (playground.look(SPHERE) != before).mean() > 0.02
    shows(playground, FIRST)  # a drag chooses nothing

    # That drag spun it by 1.2 radians. Press the dot that now faces us most squarely.
    x, y, z = np.array(post("/sphere")["points"]).T
    across, toward = x * np.cos(1.2) + z * np.sin(1.2), z * np.cos(1.2) - x * np.sin(1.2)
    n = int(toward.argmax())
    playground.page.mouse.click(*playground.spot(SPHERE, 0.5 + 0.46 * across[n], 0.5 - 0.46 * y[n]))
    shows(playground, n)
    answer, near = (post(path, pictures=held_out(n)) for path in ("/vectors", "/neighbours"))
    playground.settle().says(naming(answer))
    assert bar_values(playground, "The picture’s vector") == pytest.approx(
        answer["vectors"][0], abs=1e-4
    )
    unfold(playground, "More to try")
    expect(playground.element.locator(".thumbnail")).to_have_count(10)
    shown = playground.element.locator(".thumbnail").evaluate_all("all => all.map(b => b.title)")
    assert shown == [title(n) for n in near["by_vector"][0] + near["by_pixels"][0]]


def test_the_playground_steps_through_misses_untrained_and_among_rings(figure, post, study):
    unfold(playground := figure("playground"), "More to try")
    playground.press("Next pixel miss")
    shows(playground, first := next(n for n in misses(study, "pixel_distance") if n > FIRST))
    playground.press("Next vector miss")
    shows(playground, second := next(n for n in misses(study, "vector") if n > first))
    playground.switch("Trained")
    untrained = post("/vectors", pictures=held_out(second), network={"epochs": 0})
    playground.says(f"The untrained network says {naming(untrained)}")
    playground.switch("Trained")
    playground.switch("Include rings")
    playground.press(re.compile("Swap"))
    playground.choose("ring")
    playground.press("ring no. 1")
    playground.says("says “square” (94% sure)", re.compile("all rings|is a ring"))


def test_a_made_or_painted_picture_goes_wherever_a_supplied_one_can(figure, post):
    playground = figure("playground")
    playground.choose("Move a shape")
    playground.choose("square")
    playground.slide("Size", 10)
    playground.drag("Your shape", (0.5, 0.5), (0.5 + 2 / 16, 0.5 - 1 / 16))
    shape = {"kind": "square", "size": 10, "noise": 0.05, "column": 9.5, "row": 6.5}
    made = post("/vectors", pictures=[shape])
    assert downloaded(playground)["vectors"][0] == pytest.approx(made["vectors"][0], abs=1e-4)
    playground.choose("Paint")
    playground.drag("Pixels to paint", (3.5 / 16, 3.5 / 16), (12.5 / 16, 3.5 / 16), steps=1)
    painted = np.full((16, 16), 0.15)
    painted[3, 3:13] = 0.7
    playground.says(naming(post("/vectors", pictures=[painted.tolist()])))
    Figure(playground.page, "brightness").says("your picture is named")
    pick(four := Figure(playground.page, "four"), "The shape you made")
    expect(four.element).to_contain_text(f"{made['lengths'][0]:.4f}")


def test_four_joined_strokes_paint_a_square_and_each_can_be_undone(figure):
    paint = figure("few-pixels")
    expect(paint.role("button", "Undo")).to_be_disabled()
    corners = [(x / 16, y / 16) for x, y in [(3.5, 3.5), (10.5, 3.5), (10.5, 10.5), (3.5, 10.5)]]
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        paint.drag("Pixels to paint", start, end)
    paint.says("28 of 12 pixels lit")
    square = np.full((16, 16), 0.15)
    square[3:11, 3:11] = 0.7
    square[4:10, 4:10] = 0.15
    assert downloaded(paint)["pixels"] == square.ravel().tolist()

    paint.choose("Eraser")
    paint.drag("Pixels to paint", (0.5 / 16, 3.5 / 16), corners[1])  # from a dark pixel
    paint.says("20 of 12")
    paint.press("Clear")
    paint.says(re.compile(r"\b0 of 12"))
    for lit in (20, 28, 22, 15, 8):
        paint.press("Undo")
        paint.says(f" {lit} of 12")


def test_any_of_the_samples_can_be_followed(figure):
    shapes = figure("shapes")
    shapes.press("Show me others")
    shapes.press("disc no. 7")
    shapes.says("following disc no. 7")
    shows(Figure(shapes.page, "playground"), 26)


def test_two_pictures_and_their_difference(figure, post):
    difference = figure("difference", "picture=2")
    pick(difference, "cross no. 1", place=1)
    difference.says("take the root: 4.06")
    difference.press_cell("Pixels: difference", 8 * 16 + 11, 16)
    one, other = post("/pictures", pictures=["held-out/2", "held-out/0"], decimals=2)["pictures"]
    difference.says(f"differs by {one[8][11] - other[8][11]:.2f}".replace("-", "−"))


def test_a_slid_or_brightened_twin_is_further_than_a_disc(figure):
    twin = figure("twin")
    twin.says("The twin is nearer: 0.00 against 2.46")
    twin.slide("Slide the twin", 2)
    twin.says("The disc is now nearer")
    twin.slide("Slide the twin", 0)
    twin.slide("Its background", 0.4)
    twin.says(f"2.46 against {16 * 0.25:.2f}")


def test_the_neighbour_test_one_picture_at_a_time(figure, study):
    nearest = figure("nearest")
    nearest.says("The nearest to this cross is a cross: a hit")
    nearest.press("Next miss")
    n = next(n for n in misses(study, "pixel_distance") if n > FIRST)
    found = study["rulers"]["pixel_distance"]["nearest"][n]
    nearest.says(f"this {KINDS[n % 4]} is a {KINDS[found % 4]}: a miss")
    expect(nearest.element.locator(".thumbnail").first).to_have_attribute("title", title(found))


def test_a_background_closes_the_angle_until_the_mean_is_subtracted(figure):
    angle = figure("angle")
    a, b = np.reshape(downloaded(angle)["pictures"], (2, -1))

    def says(a, b):
        cosine = a @ b / np.linalg.norm(a) / np.linalg.norm(b)
        angle.says(f"{np.degrees(np.arccos(cosine)):.0f}° apart, a cosine of {cosine:.2f}")

    says(a, b)
    angle.slide("Both backgrounds", 0.3)
    says(a + 0.3, b + 0.3)
    angle.switch("Subtract each mean")
    says(a - a.mean(), b - b.mean())


def test_each_pixel_ruler_opens_its_tally_and_pictures(figure):
    rulers = figure("pixel-rulers")
    rulers.says("194 of 240 pictures (81%)")
    expect(rulers.role("button", "11: cross finds disc").locator("path")).to_have_count(11)
    rulers.press("11: cross finds disc")
    expect(rulers.element).to_contain_text("cross → disc: 11")
    rulers.press("212 of 240: Mean-subtracted pixels")
    rulers.says("212 of 240 pictures (88%)")
    expect(rulers.element).to_contain_text("misses: 28")
    expect(rulers.element.locator(".meter-row").first).to_have_text("Guessing60")


def test_a_pair_opens_its_calculation(figure):
    unfold(four := figure("four"))
    four.says("A and C are 46° apart")
    four.press("0.30: cosine between A and B")
    four.says("A and B are 73° apart, a cosine of 0.30")
    expect(four.element).to_contain_text("cosine = 3.2608 ÷ (3.0017 × 3.6335) = 0.2990")
    four.press("−0.35: cosine between B and D")
    four.says("B and D are 110° apart")
    four.choose("pixels")
    four.says("B and D are a distance of 6.23 apart")
    expect(four.element).to_contain_text("= 6.2299")


def test_the_prose_under_four_pictures_quotes_no_state_without_a_way_back_to_it(figure):
    four = figure("four")
    pick(four, "bar no. 2")
    pick(four, "square no. 3", place=2)
    prose = four.page.locator("#four ~ p").all_text_contents()
    assert prose
    assert not re.search(r"\d", " ".join(prose))
    four.page.get_by_role("link", name="Try this small disc").click()
    four.says("A and C are 65° apart, a cosine of 0.42")
    assert downloaded(four)["pictures"] == [title(n) for n in range(4)]


def test_laying_out_by_a_coordinate_under_three_seeds(figure, post):
    coordinate = figure("coordinate")
    coordinate.slide("Lay them out by coordinate", 5)
    for seed in range(3):
        answer = post("/vectors", pictures="held-out", network={"seed": seed})
        means = np.array(answer["vectors"])[:, 4].reshape(60, 4).mean(axis=0)
        coordinate.says("Coordinate 5", re.compile(f"{KINDS[means.argmax()]}e?s under seed {seed}"))


def test_agreement_shows_both_vectors_and_opens_its_pictures(figure, post):
    agreement = figure("agreement")
    agreement.says("find a different cross each")
    expect(agreement.role("button", "225 of 240: the same kind")).to_be_visible()
    agreement.choose("2")
    agreement.press("45 of 240: the very same picture")
    expect(agreement.element.get_by_text("find the very same picture: 45")).to_be_visible()
    (vector,) = post("/vectors", pictures=held_out(FIRST), network={"seed": 2})["vectors"]
    shown = bar_values(agreement.settle(), "Its vector in the second training")
    assert shown == pytest.approx(vector, abs=1e-4)


def test_rotation_changes_the_bars_and_no_cosine(figure):
    rotation = figure("rotation")
    cosines, bars = (
        rotation.element.locator("table").text_content(),
        bar_values(rotation, "Vector B"),
    )
    rotation.says("first number is now 0.13")
    rotation.slide("Turned by", 180)
    rotation.says("first number is now −0.13. Its cosine to B is 0.30")
    assert bar_values(rotation, "Vector B") == pytest.approx(-np.array(bars))
    rotation.slide("Turned by", 37)
    rotation.says(re.compile(r"now (?!−?0\.13)"))
    expect(rotation.element.locator("table")).to_have_text(cosines)


def test_the_sphere_shows_true_neighbours_and_thumbnails(figure):
    sphere = figure("sphere", "picture=2")
    sphere.says("marks this disc", "nearest neighbour is a cross")
    expect(sphere.element.locator(".thumbnail").first).to_have_attribute("title", title(52))
    before = sphere.look(SPHERE)
    with sphere.page.expect_response("**/pictures"):
        sphere.switch("Thumbnails")
    assert (sphere.settle().look(SPHERE) != before).mean() > 0.05


def test_the_sphere_fits_a_phone_and_needs_nothing_from_its_page(new_page):
    page = new_page(viewport={"width": 390, "height": 664})

    def without_outline(route):
        body, found = re.subn("data-outline='[^']*'", "", route.fetch().text())
        route.fulfill(body=body * found, content_type="text/html")

    page.route("**/vectors", without_outline)
    sphere = opened(page, "/vectors#landing", "sphere")
    sphere.says("are all crosses")
    assert sphere.element.bounding_box()["height"] <= 664


def test_cosines_as_two_heaps(figure, post):
    spread = figure("spread")
    spread.says("0.76 for pairs of the same kind, and 0.00 for different kinds")
    spread.choose("pixels")
    spread.says("0.59", "0.58")
    layers = Figure(spread.page, "layer-gaps")
    for seed in (0, 2):
        layers.choose(str(seed))
        rulers = post("/study", network={"seed": seed})["rulers"]
        gaps = [f"gap {rulers[layer]['gap']:.2f}" for layer in ("flat", "vector", "scores")]
        expect(layers.element.locator("text.gap")).to_have_text(gaps)


def test_the_vector_against_pixels_over_three_seeds(figure):
    against = figure("against-pixels")
    expect(against.element).to_contain_text("Vector, misses: 7")
    expect(against.element.locator("table:visible")).to_have_count(0)
    unfold(against)
    against.press("235 of 240: Vector, seed 2")
    against.says("from seed 2: 235 of 240")
    expect(against.element).to_contain_text("Vector, misses: 5")


def test_a_link_into_the_second_of_two_tables_still_opens_that_cell(figure):
    against = figure("against-pixels", "against-pixels-cell=10002")
    expect(against.element).to_contain_text("Pixel distance, cross → disc: 11")


def test_a_vector_repays_its_cost(figure):
    cost = figure("cost")
    cost.slide("Comparisons", 124)
    cost.says("31,744 multiplications by pixels, and 31,680 by vector")


def test_two_numbers_decide_the_name(figure, post):
    cuts = figure("cuts")
    pick(cuts, "bar no. 1")
    answer = post("/vectors", pictures=held_out(3), network={"width": 2})
    x, y = (f"{value:.2f}".replace("-", "−") for value in answer["vectors"][0])
    cuts.says(f"At ({x}, {y}), this bar is named {naming(answer)}")


def test_separable_clusters_have_crossing_neighbours_until_dragged_apart(figure):
    clusters = figure("clusters")
    clusters.says("20 of 20 dots on their correct side. 0 of 20 have")
    clusters.drag("Two clusters, each dot joined to its nearest", (0.5, 0.4), (0.5, 0.1))
    clusters.says("20 of 20 dots on their correct side. 20 of 20 have")


def test_the_gathering_fails_as_the_kinds_grow_alike(figure, post):
    plane = figure("plane")
    expect(plane.role("button", "233 of 240: Sixteen numbers")).to_be_visible()
    expect(plane.element.locator("polygon")).to_have_count(4)
    plane.slide("Make the kinds alike", 0.7)
    rulers = post("/study", network={"width": 2, "likeness": 0.7})["rulers"]
    plane.says(f"{rulers['vector_distance']['found']} of 240 dots")
    by_pixels = f"{rulers['pixel_distance']['found']} of 240: Pixel distance"
    expect(plane.role("button", by_pixels)).to_be_visible()
    assert rulers["vector_distance"]["found"] < 140


def test_the_untrained_network_plays_into_the_trained_one(figure):
    training = figure("training")
    training.says("After 0 epochs it names 21%")
    training.press("Train")
    training.says("After 40 epochs it names 97%")
    unfold(untrained := Figure(training.page, "untrained"))
    untrained.says("Untrained vector: 189 of 240")
    untrained.press("206 of 240: Untrained flat layer, seed 1")
    untrained.says("Untrained flat layer, from seed 1: 206 of 240")


def test_train_leaves_its_slider_alone_until_the_training_has_arrived(figure):
    training, held = figure("training", failing=True), []
    epoch = training.role("slider", "Epoch")
    training.page.route("**/trainings", lambda route: held.append(route))
    training.press("Train")
    expect(training.element.get_by_text("Waiting for the server")).to_be_visible()
    expect(epoch).to_have_value("0")
    held.pop().abort()
    expect(training.element.get_by_role("alert")).to_contain_text("could not be reached")
    expect(epoch).to_have_value("0")
    # Moved by hand meanwhile, the slider is not left standing over the old sphere's sentence.
    training.slide("Epoch", 20)
    expect(training.summary).to_be_hidden()

    training.page.unroute("**/trainings")
    training.press("Train")
    training.says("After 40 epochs it names 97%")
    expect(epoch).to_have_value("40")


def test_the_sphere_follows_the_layer(figure):
    layers = figure("which-layer")
    with layers.page.expect_request("**/sphere") as asked:
        layers.press("229 of 240: Scores")
    assert asked.value.post_data_json["layer"] == "scores"
    expect(layers.element).to_contain_text("placed by the scores")
    assert len(bar_values(layers, "Flat layer of the chosen picture")) == 128
    unfold(layers)
    layers.press("219 of 240: Scores, seed 1")
    layers.says("seed 1: 219 of 240")


def test_rings_are_sorted_by_their_names(figure, post):
    rings = figure("ring-names")
    rings.says("named “square” (94% sure)")
    squares = rings.element.locator(".ring-bins > *", has_text="48 named square")
    expect(squares.get_by_role("button")).to_have_count(48)
    rings.press("ring no. 12")
    rings.says(naming(post("/vectors", pictures=["rings/11"])))


def test_where_the_rings_land(figure):
    rings = figure("withheld")
    rings.says("Vector: 44 of 60")
    expect(rings.element).to_contain_text("names this ring “square” (94% sure)")
    expect(rings.element.locator("table:visible")).to_have_count(0)
    unfold(rings)
    expect(rings.element.get_by_role("row", name="ring 0.7388")).to_contain_text("0.5088")
    rings.press("48 of 60: named square, seed 0")
    expect(rings.element).to_contain_text("Named “square”: 48")
    rings.press("29 of 60: Scores, seed 2")
    rings.says("seed 2: 29 of 60")


def test_lengths(figure):
    lengths = figure("lengths", "picture=2")
    lengths.says("this disc is 2.88 long")
    pick(lengths, "square no. 1")
    lengths.says("this square is 3.63 long")


def test_a_real_zero_vector_has_no_cosine(figure, post):
    zero = figure("zero")
    zeros = post("/study", network={"activation": "relu", "width": 4})["lengths"]["zeros"]
    zero.says(f"{zeros} of 240")
    zero.says("has length 0.00, and its cosine to itself is undefined")
    pick(zero, title(24))  # which the other figures start on
    shows(zero, 24)
    zero.page.reload()
    shows(Figure(zero.page, "zero"), 24)
    expect(Figure(zero.page, "withheld").element).to_contain_text("names this cross")
    pick(Figure(zero.page, "zero"), "cross no. 1")
    zero.says("its cosine to itself is 1.")


def test_blank_pictures(figure):
    unfold(blank := figure("blank"))
    blank.says("lights 0 of the 1,024 cells in those maps, and is named “bar” (89% sure)")
    blank.slide("Shade of grey", 0.3)
    blank.says("lights 464 of", "“bar” (93% sure)")
    expect(blank.summary).not_to_contain_text("second network")
    blank.choose("retrained to ignore brightness")
    blank.says("This is a second network")
    expect(blank.element).to_contain_text("Cosine to all black: 1.0000")


def test_the_brightness_sweep_says_that_its_repair_is_another_network(figure):
    sweep = figure("brightness", "picture=0")
    sweep.slide("Brightness", 0.25)
    sweep.says("this cross is named “bar”", "old vector is −0.19")
    expect(sweep.element.locator(".band")).to_contain_text(["bar", "cross"])
    expect(sweep.summary).not_to_contain_text("second network")
    sweep.choose("retrained to ignore brightness")
    sweep.says("This is a second network", "this cross is named “cross”", "old vector is 1.00")


def test_the_table_of_cases_leads_to_live_examples(figure):
    ties = figure("ties")
    ties.says("The nearest is “black”")
    ties.choose("grey, then black")
    ties.says("The nearest is “grey”")
    ties.page.get_by_text("Every edge case").click()
    expect(ties.page.locator("table.words tbody tr")).to_have_count(9)
    ties.page.get_by_role("link", name="nothing else to be near").click()
    ties.says("no nearest neighbour")


def test_three_seeds_can_agree_by_luck(figure, api):
    three = figure("three-seeds")
    three.says("first finding holds all three times, and the second all three times")
    three.press("Try three other seeds")
    holds = api.get("/claims").json()["claims"]["pixels_gather_more"]["holds"]
    seeds = [trial["seed"] for trial in downloaded(three)]
    expect(three.element).to_contain_text(f"Seed {seeds[2]}")
    three.says(f"the second {['not once', 'once', 'twice'][sum(holds[seed] for seed in seeds)]}")


def test_a_claim_opens_its_hundred_trainings_and_keeps_the_rest_of_the_state(figure):
    page = figure("layer-gaps", "picture=7").page
    page.locator("#depth > details > summary", has_text="The numbers").click()
    page.get_by_role("link", name="true in 62 of 100 trainings").click()
    expect(page.locator("#claims")).to_be_in_viewport()
    claims = Figure(page, "claims")
    claims.says("flat layer beats the vector: true in 62 of 100")
    expect(claims.element.get_by_role("button", name=re.compile(r"\d: holds"))).to_have_count(62)
    assert "picture=7" in page.url


def test_a_failing_training_shows_its_numbers_and_opens_in_the_lab_and_a_tie_is_no_failure(
    figure, api
):
    measured = api.get("/claims").json()["measurements"]
    pixels, vector = (np.array(measured[f"withheld_{by}"]) for by in ("pixel_distance", "vector"))
    ties, fails = np.flatnonzero(pixels == vector), np.flatnonzero(pixels < vector)
    claims = figure("claims")
    claims.says(f"true in 45 of 100, tied in {len(ties)} and false in {len(fails)}")
    tie, failure = (
        claims.role("button", name)
        for name in (f"Seed {ties[0]}: a tie", f"Seed {fails[0]}: fails")
    )
    shade = "square => getComputedStyle(square).backgroundColor"
    assert tie.evaluate(shade) != failure.evaluate(shade)

    failure.click()
    card, found = claims.element.locator(".trial"), int(vector[fails[0]])
    expect(card).to_contain_text(f"Seed {fails[0]}fails")
    expect(card.locator(".meter-row b")).to_have_text(["46 of 60", f"{found} of 60"])
    card.get_by_role("link", name=f"Open seed {fails[0]} in the lab").click()
    claims.page.wait_for_url("**/lab#*")
    training = Figure(claims.page, "training")
    training.says("Finished")
    expect(training.role("spinbutton", "Seed")).to_have_value(str(fails[0]))
    Figure(claims.page, "withheld").says(f"Vector: {found} of 60")


def test_the_misnaming_challenge(figure):
    challenge = figure("misname", "misname-kind=ring")
    challenge.says("Not yet", "Rings do not count")
    challenge.choose("cross")
    challenge.says("Not yet. Your cross")
    expect(challenge.element.locator(".goal > span")).to_have_text(KINDS[1:])
    challenge.slide("Background", 0.6)
    challenge.says("Done")


@pytest.mark.parametrize(
    ("shape", "objection"),
    [
        ({"background": 1}, "too faint"),
        ({"lift": 0}, "too faint"),
        ({"size": 4}, "too small"),
        ({"row": 1.5, "column": 1.5, "background": 0.6}, "outside the picture"),
    ],
)
def test_a_shape_that_is_not_in_plain_sight_fools_nobody(figure, post, shape, objection):
    answer = post("/vectors", pictures=[{"kind": "cross", "noise": 0.05} | shape])
    assert answer["named"] != ["cross"]
    challenge = figure("misname", "&".join(f"misname-{name}={to}" for name, to in shape.items()))
    challenge.says("Not yet", naming(answer), objection)


def test_the_painting_challenge(figure, post):
    challenge, picture = figure("few-pixels"), np.full(256, 0.15)
    challenge.says("Not yet")
    for _ in range(12):
        tries = np.where(np.eye(256, dtype=bool), 0.7, picture)
        best = np.array(post("/vectors", pictures=tries.tolist())["probabilities"])[:, 1].argmax()
        challenge.press_cell("Pixels to paint", best, 16)
        picture = tries[best]
    challenge.says("Done", "named “square”")


def test_an_upset_counts_only_when_found_in_its_own_figure(figure, study):
    upset = min(set(misses(study, "vector")) - set(misses(study, "pixel_distance")))
    unfold(playground := figure("playground", f"picture={upset - 1}"), "More to try")
    playground.press("Next vector miss")
    shows(playground, upset)
    challenge = Figure(playground.page, "upset")
    challenge.says("Not yet")
    challenge.press(re.compile("Swap"))
    challenge.choose(KINDS[upset % 4])
    if upset // 4 >= 30:
        challenge.press("Next page")
    challenge.page.get_by_role("dialog").get_by_role(
        "button", name=title(upset), exact=True
    ).click()
    challenge.says("Done")


def test_download_data_holds_the_numbers_that_a_figure_works_out_itself(figure, post):
    rotation = figure("rotation", "rotation=90")
    (vector,) = post("/vectors", pictures=held_out(0))["vectors"]
    assert downloaded(rotation)["vectors"][0][:2] == pytest.approx([-vector[1], vector[0]])
    cost = Figure(rotation.page, "cost")
    cost.slide("Comparisons", 100)
    data = downloaded(cost)
    assert (data["by_pixels"], data["by_vector"]) == (25_600, 29_696 + 1_600)
    data = downloaded(Figure(rotation.page, "difference"))
    assert data["difference"] == pytest.approx(np.subtract(data["first"], data["second"]))
    assert np.linalg.norm(data["difference"]) == pytest.approx(data["distance"], abs=0.01)
