import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.figures import Figure, opened

SPHERE = "The pictures on a sphere"


@pytest.fixture
def figure(new_page):
    return lambda name, state="": opened(
        new_page(reduced_motion="reduce"), f"/vectors#{state}", name
    )


def naming(answer):
    return f"“{answer['named'][0]}” ({100 * max(answer['probabilities'][0]):.2f}%)"


def minus(value, decimals=4):
    return f"{value:.{decimals}f}".replace("-", "−")


def pick(figure, name, place=0):
    figure.element.locator(".picker").nth(place).click()
    figure.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def test_turning_the_sphere_and_choosing_a_dot(figure, post):
    playground = figure("playground", "playground-view=0_0")
    playground.says("names held-out/2 “disc” (51.58%)")
    before = playground.look(SPHERE)
    playground.drag(SPHERE, (0.3, 0.5), (0.7, 0.5))
    assert (playground.look(SPHERE) != before).mean() > 0.02
    playground.says("names held-out/2 ")  # a drag chooses nothing

    # That drag spun it by 1.2 radians. Press the dot that now faces us most squarely.
    x, y, z = np.array(post("/sphere")["points"]).T
    across, toward = x * np.cos(1.2) + z * np.sin(1.2), z * np.cos(1.2) - x * np.sin(1.2)
    n = int(toward.argmax())
    playground.page.mouse.click(*playground.spot(SPHERE, 0.5 + 0.46 * across[n], 0.5 - 0.46 * y[n]))
    near = post("/neighbours", pictures=[f"held-out/{n}"])
    playground.says(f"names held-out/{n} {naming(post('/vectors', pictures=[f'held-out/{n}']))}")
    expect(playground.element.locator(".plot path[fill]")).to_have_count(16)
    playground.settle()
    shown = playground.element.locator(".thumbnail").evaluate_all("all => all.map(b => b.title)")
    assert [int(re.search(r"\d+", title)[0]) for title in shown] == near["by_vector"][0] + near[
        "by_pixels"
    ][0]


def test_the_playground_steps_through_misses_untrained_and_among_rings(figure, post):
    playground, study = figure("playground"), post("/study")
    labels = study["labels"]

    def miss_after(start, ruler):
        return next(
            n
            for n, near in enumerate(study["rulers"][ruler]["nearest"])
            if n > start and labels[n] != labels[near]
        )

    playground.press("Next pixel miss")
    playground.says(f"names held-out/{(first := miss_after(2, 'pixel_distance'))} ")
    playground.press("Next vector miss")
    playground.says(f"names held-out/{(second := miss_after(first, 'vector'))} ")
    playground.switch("Trained")
    playground.says(
        naming(post("/vectors", pictures=[f"held-out/{second}"], network={"epochs": 0}))
    )
    playground.switch("Trained")
    playground.switch("Include rings")
    playground.element.locator(".picker").click()
    playground.choose("ring")
    playground.press("rings/0, ring")
    playground.says("names rings/0 “square” (93.71%)", re.compile(r"nearest is rings/\d+ \(ring\)"))


def test_a_made_or_painted_picture_goes_wherever_a_supplied_one_can(figure, post):
    playground = figure("playground")
    playground.choose("Make")
    playground.choose("square")
    playground.slide("size", 10)
    made = post("/vectors", pictures=[{"kind": "square", "size": 10, "noise": 0.05}])
    playground.says(f"your square {naming(made)}")
    playground.choose("Paint")
    playground.drag("Pixels to paint", (3.5 / 16, 3.5 / 16), (12.5 / 16, 3.5 / 16), steps=1)
    painted = np.full((16, 16), 0.15)
    painted[3, 3:13] = 0.7
    playground.says(f"your picture {naming(post('/vectors', pictures=[painted.tolist()]))}")
    Figure(playground.page, "brightness").says("your picture is named")
    pick(four := Figure(playground.page, "four"), "The shape you made")
    expect(four.element).to_contain_text(f"Length {made['lengths'][0]:.4f}")


def test_two_pictures_and_their_difference(figure):
    difference = figure("difference")
    pick(difference, "held-out/0, cross", place=1)
    difference.says("Pixel distance 4.0616")


def test_a_slid_or_brightened_twin_is_further_than_a_disc(figure):
    twin = figure("twin")
    twin.says("The twin is nearer: 0.00 against 2.46")
    twin.slide("Slide the twin", 2)
    twin.says("The disc is nearer")
    twin.slide("Slide the twin", 0)
    twin.slide("The twin’s background", 0.4)
    twin.says(f"2.46 against {16 * 0.25:.2f}")


def test_each_pixel_ruler_opens_its_table_and_pictures(figure):
    rulers = figure("pixel-rulers")
    rulers.says("194 of 240 pictures (80.83%)")
    rulers.press("11: row cross, column disc")
    expect(rulers.element).to_contain_text("cross → disc: 11")
    rulers.press("212 of 240: Mean-subtracted pixels")
    rulers.says("212 of 240 pictures (88.33%)")
    expect(rulers.element).to_contain_text("misses: 28")
    expect(rulers.element.get_by_role("row", name="Chance")).to_contain_text("60")


@pytest.mark.parametrize(
    ("step", "side"), [("Convolution 1", 16), ("Convolution 2", 8), ("Vector", 4), ("Scores", 2)]
)
def test_a_cells_working_adds_up_to_the_networks_own_value(figure, post, step, side):
    layers, body = figure("layers"), {"pictures": ["held-out/2"]}
    expect(layers.element).to_contain_text("16 numbers · 2,064 learned")
    layers.press(f"{step}, map 1")
    layers.press_cell("The chosen map", cell := side + 1, side)
    if step.startswith("Conv"):
        value = post("/feature-maps", **body)[f"conv{step[-1]}"][0][0][1][1]
    else:
        value = post("/vectors", **body, layer=step.lower())["vectors"][0][cell]
    layers.says(f"{minus(value, 3)}.")
    total, bias = map(
        float, re.findall(r"-?\d\.\d{3}", layers.summary.text_content().replace("−", "-"))[:2]
    )
    assert (np.tanh(total + bias) if step == "Vector" else total + bias) == pytest.approx(
        value, abs=3e-3
    )


def test_pooling_shows_the_largest_of_four(figure, post):
    layers = figure("layers")
    layers.press("ReLU and pooling 1, map 1")
    layers.press_cell("The chosen map", 27, 8)
    largest = post("/feature-maps", pictures=["held-out/2"])["pool1"][0][0][3][3]
    layers.says(f"is {largest:.3f}")
    expect(layers.element.locator(".terms")).to_contain_text(f"{largest:.2f}")


def test_a_grid_cell_opens_its_calculation(figure):
    four = figure("four")
    four.says("cosine(A, B) = 3.2608 ÷ (3.0017 × 3.6335) = 0.2990")
    four.press("−0.3454: cosine of B and D")
    four.says("cosine(B, D)", "= −0.3454")
    four.press("6.2299: distance from B to D")
    four.says("distance(B, D) = √38.81", "= 6.2299")


def test_sorting_by_a_coordinate_under_three_seeds(figure, post):
    coordinate = figure("coordinate")
    coordinate.slide("Sort by coordinate", 7)
    for seed in range(3):
        answer = post("/vectors", pictures="held-out", network={"seed": seed})
        means = np.array(answer["vectors"])[:, 6].reshape(60, 4).mean(axis=0)
        coordinate.says("Coordinate 7", f"{answer['kinds'][means.argmax()]} under seed {seed}")


def test_agreement_opens_its_pictures(figure):
    agreement = figure("agreement")
    agreement.says("same nearest kind for 225 of 240")
    agreement.press("45: same nearest picture, seed 2")
    agreement.says("Seeds 0 and 2 find the same nearest picture for 45 of 240")


def test_rotation_changes_the_bars_and_no_cosine(figure):
    rotation = figure("rotation")
    cosines = rotation.element.locator("table").text_content()
    rotation.says("first coordinate is now 0.1310")
    rotation.slide("Turned by", 180)
    rotation.says("first coordinate is now −0.1310. Its cosine to B is 0.2990")
    rotation.slide("Turned by", 37)
    rotation.says(re.compile(r"now (?!−?0\.1310)"))
    expect(rotation.element.locator("table")).to_have_text(cosines)


def test_the_sphere_shows_thumbnails_and_the_share_it_keeps(figure):
    sphere = figure("sphere")
    sphere.says("keeps 81.2%", "held-out/52 (cross) by vector")
    dark = (sphere.look(SPHERE) < 70).mean()
    with sphere.page.expect_response("**/pictures"):
        sphere.switch("Thumbnails")
    assert (sphere.settle().look(SPHERE) < 70).mean() > dark + 0.05


def test_cosines_as_distributions(figure):
    spread = figure("spread")
    spread.says("0.7588 over 7,080 pairs of one kind, and 0.0022 over 21,600")
    spread.choose("pixels")
    spread.says("0.5937", "0.5799")


def test_the_vector_against_pixels_over_three_seeds(figure):
    against = figure("against-pixels")
    expect(against.element).to_contain_text("Vector, misses: 7")
    expect(against.element.locator(".matrix")).to_have_count(2)
    against.press("235 of 240: Vector, seed 2")
    against.says("235 of 240")
    expect(against.element).to_contain_text("Vector, misses: 5")
    against.press("11: row cross, column disc")
    expect(against.element).to_contain_text("Pixel distance, cross → disc: 11")


def test_a_vector_repays_its_cost(figure):
    cost = figure("cost")
    cost.slide("Comparisons", 124)
    cost.says("31,744 multiplications by pixels, and 31,680 by vector")


def test_separable_clusters_have_crossing_neighbours_until_dragged_apart(figure):
    clusters = figure("clusters")
    clusters.says("20 of 20 dots on the right side. 0 of 20 have")
    clusters.drag("Two clusters, each dot joined to its nearest", (0.5, 0.4), (0.5, 0.1))
    clusters.says("20 of 20 dots on the right side. 20 of 20 have")


def test_the_gathering_fails_as_the_kinds_grow_alike(figure, post):
    plane = figure("plane")
    plane.says("233 with sixteen numbers, and 194 by pixels")
    expect(plane.element.locator("polygon")).to_have_count(4)
    plane.slide("Make the kinds alike", 0.7)
    rulers = post("/study", network={"width": 2, "likeness": 0.7})["rulers"]
    plane.says(
        f"found by {rulers['vector_distance']['found']} in this plane",
        f"{rulers['pixel_distance']['found']} by pixels",
    )
    assert rulers["vector_distance"]["found"] < 140


def test_the_untrained_network_plays_into_the_trained_one(figure):
    training = figure("training")
    training.says("After 0 epochs it names 21.25%")
    training.press("Train")
    training.says("After 40 epochs it names 97.08%")
    untrained = Figure(training.page, "untrained")
    untrained.says("Untrained vector: 189 of 240")
    untrained.press("206 of 240: Untrained flat layer, seed 1")
    untrained.says("Untrained flat layer: 206 of 240")


def test_the_sphere_follows_the_layer(figure, post):
    layers = figure("which-layer")
    layers.press("219 of 240: Scores, seed 1")
    layers.says("Scores: 219 of 240")
    kept = post("/sphere", layer="scores", network={"seed": 1})["kept"]
    expect(layers.element).to_contain_text(f"Scores, keeping {100 * kept:.1f}%")


def test_rings(figure):
    rings = figure("withheld")
    rings.says("Vector: 44 of 60")
    expect(rings.element.get_by_role("row", name="ring 0.7388")).to_contain_text("0.5088")
    rings.press("48 of 60: named square, seed 0")
    expect(rings.element).to_contain_text("Named “square”: 48")
    rings.press("rings/0, ring")
    expect(rings.element).to_contain_text("rings/0 is named “square” (93.71%)")
    rings.press("29 of 60: Scores, seed 2")
    rings.says("Scores: 29 of 60")


def test_lengths(figure):
    lengths = figure("lengths")
    lengths.says("held-out/2 is 2.8774 long", "0.4355", "24.38%")
    pick(lengths, "held-out/1, square")
    lengths.says("held-out/1 is 3.6335 long")


def test_a_real_zero_vector_has_no_cosine(figure, post):
    zero = figure("zero")
    zeros = post("/study", network={"activation": "relu", "width": 4})["lengths"]["zeros"]
    zero.says(f"{zeros} of 240")
    zero.element.locator(".thumbnail").first.click()
    zero.says("has length 0.0000, and its cosine to itself is undefined")


def test_flat_pictures(figure):
    blank = figure("blank")
    blank.says("0 of 1,024 cells and is named “bar” (89.21%)")
    blank.slide("Brightness", 0.3)
    blank.says("464 of 1,024 cells and is named “bar” (93.24%)")
    blank.switch("Standardise")
    blank.says("all-black picture is 1.0000")


def test_the_brightness_sweep_and_its_repair(figure):
    sweep = figure("brightness", "picture=0")
    sweep.slide("Multiply by", 0.25)
    sweep.says("held-out/0 is named “bar”", "cosine is −0.1928")
    expect(sweep.element.locator(".plot")).to_contain_text("→ cross")
    sweep.switch("Standardise")
    sweep.says("held-out/0 is named “cross”", "cosine is 1.0000")


def test_the_table_of_cases_leads_to_live_examples(figure):
    ties = figure("ties")
    ties.says("The nearest is “black”")
    ties.choose("grey, black")
    ties.says("The nearest is “grey”")
    expect(ties.page.locator("table.words tbody tr")).to_have_count(9)
    ties.page.get_by_role("link", name="nothing else to be near").click()
    ties.says("no nearest neighbour")


def test_a_claim_opens_its_hundred_trainings_and_keeps_the_rest_of_the_state(figure):
    page = figure("playground", "picture=7").page
    page.get_by_role("link", name="true in 62 of 100 trainings").click()
    expect(page.locator("#claims")).to_be_in_viewport()
    claims = Figure(page, "claims")
    claims.says("flat layer finds its own kind more often than the vector: 62 of 100")
    expect(claims.element.locator(".plot path[transform]")).to_have_count(2 * (100 + 3))
    assert "picture=7" in page.url


def test_the_misnaming_challenge(figure):
    challenge = figure("misname")
    challenge.says("Not yet")
    challenge.choose("ring")
    challenge.says("Not yet", "Rings do not count")
    challenge.choose("cross")
    challenge.slide("background", 0.6)
    challenge.says("Done")


def test_the_painting_challenge(figure, post):
    challenge, picture = figure("few-pixels"), np.full(256, 0.15)
    challenge.says("Not yet")
    for _ in range(12):
        tries = np.where(np.eye(256, dtype=bool), 0.7, picture)
        best = np.array(post("/vectors", pictures=tries.tolist())["probabilities"])[:, 1].argmax()
        if picture[best] != 0.7:
            challenge.press_cell("Pixels to paint", best, 16)
        picture = tries[best]
    challenge.says("Done", "named “square”")


def test_the_upset_challenge(figure, post):
    study = post("/study")
    labels = np.array(study["labels"])
    by_pixels, by_vector = (
        labels[study["rulers"][by]["nearest"]] == labels[:240]
        for by in ("pixel_distance", "vector")
    )
    figure("upset").says("Not yet")
    figure("upset", f"picture={(by_pixels & ~by_vector).argmax()}").says("Done")
