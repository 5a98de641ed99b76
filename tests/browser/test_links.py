"""Links that people have kept, and those of the teaching plans."""

import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.figures import opened
from tests.server import ASSETS

# These lists must never be made again: they stand for links to the first release.
# Each figure has some of its settings, with values other than their defaults.
RELEASED = {
    "/digits": {
        "pad": "digit=e7 edits=221_5",
        "blocks": "block=9",
        "square": "square=0.5_0.1",
        "cube": "cube=0.1_0.2_0.3",
        "unroll": "unroll=0.5",
        "random": "random=7",
        "one-variable": "block=9",
        "softmax": "scores=0_0_0_2_0_0_0_0_0_0 constant=2",
        "weights": "score=5",
        "python": "score=5",
        "dot-product": "multiplied=0 added=30",
        "morph": "into=5 morph=9",
        "learning": "learned=20",
        "confusion": "mistake=32",
        "slide": "slide=3",
        "two-readers": "digit=e7",
        "three-to-eight": f"three-to-eight={'Q' * 64}",
        "conjure": f"conjure={'Q' * 64}",
        "narrow-win": "narrow-win=1_1_1_2_1_1_1_1_1_1",
    },
    "/vectors": {
        "playground": "picture=7 picture=made trained=false rings=true",
        "twin": "twin-shift=5 twin-background=0.3",
        "difference": "other=9",
        "pixel-rulers": "pixel-rulers=pixel_angle pixel-rulers-cell=1",
        "layers": "picture=7 map-cell=20",
        "four": "pair=6 first=9",
        "coordinate": "coordinate=9",
        "agreement": "agreement=2",
        "rotation": "rotation=77 rotation-pair=6",
        "sphere": "picture=7",
        "spread": "",
        "against-pixels": "against-pixels-seed=1",
        "cost": "comparisons=77",
        "clusters": "gap=0.5 offset=0.2 length=1",
        "plane": "likeness=0.5 plane-seed=1",
        "training": "epoch=7",
        "untrained": "untrained-seed=1",
        "which-layer": "which-layer-seed=1",
        "withheld": "withheld-seed=1 picture=245",
        "lengths": "",
        "zero": "relu-width=2",
        "blank": "blank=0.5 standardise=true",
        "brightness": "factor=0.5 sweep-standardise=true",
        "ties": "",
        "claims": "claim=beats_pixels",
        "misname": "",
        "few-pixels": "",
        "upset": "",
    },
}
SECTIONS = {
    "/digits": "measuring point shares inside multiplying why limits bridge challenges",
    "/vectors": "pixels reading landing control depth unseen edges luck challenges",
    "/lab": "source training luck repeat keeping files",
    "/": "pad",
}
SHOWN = """(figure) => JSON.stringify([
  figure.textContent,
  figure.data,
  [...figure.querySelectorAll("input, select")].map((input) => [input.value, input.checked]),
])"""


def assert_heeded(page, path, name, settings):
    """The figure shows something else with each setting than without it."""
    figure = opened(page, f"{path}?figure={name}", name)
    expect(figure.summary).not_to_be_empty()
    plain = figure.element.evaluate(SHOWN)
    for setting in settings:
        page.goto("about:blank")
        figure = opened(page, f"{path}?figure={name}#{setting}", name)
        assert figure.element.evaluate(SHOWN) != plain, f"{name} ignores {setting}"


@pytest.mark.parametrize(
    ("path", "name"), [(path, name) for path, names in RELEASED.items() for name in names]
)
def test_a_released_figure_opens_alone_and_heeds_its_settings(new_page, path, name):
    assert_heeded(new_page(reduced_motion="reduce"), path, name, RELEASED[path][name].split())


@pytest.mark.parametrize("path", SECTIONS)
def test_released_figures_and_sections_open_in_their_page(page, path):
    page.goto(path)
    links = [f"at={name}" for name in RELEASED.get(path, ())] + SECTIONS[path].split()
    for link in links:
        page.goto(f"{path}#{link}")
        target = page.locator(f"#{link.removeprefix('at=')}")
        expect(target).to_be_in_viewport()
        assert page.locator(".chapter:visible").count() == (path in RELEASED)


def test_the_released_margins_figure_opens_as_the_one_that_took_its_place(page):
    opened(page, "/digits?figure=current#digit=e7", "pad").says("someone else’s 7")
    opened(page, "/vectors?figure=current#picture=1", "playground").says("says “square”")


def test_released_drawings_and_runs_still_open(page):
    for written, digit in (("shGgyi-gyhzjS", 7), (f"b{'AAADMAAA' * 32}", 1)):
        opened(page, f"/digits#digit={written}", "pad").says(f"says {digit}")
    painted = f"/vectors#picture=painted&painted={'Es' * 256}"
    opened(page, painted, "playground").says("bar", "93")
    run = json.dumps({"source": "shapes", "recipe": {"seed": 1}})
    opened(page, f"/lab#run={run}", "training").says("221 of 240")


# The links of the first release's teaching plans that hold settings, and one with a taught 7,
# each with what that release showed. Its other links name only a figure, and are tested above.
TAUGHT = f"{'A' * 9}{'Q' * 6}A{'AAAAAQAA' * 6}HAU"
SHOWED = {
    "/digits#at=softmax&scores=0_0_0_2_0_0_0_0_0_0": "says 3, with probability 45%",
    "/digits#at=dot-product&multiplied=0&added=0": "total so far is about 0.0",
    "/digits?figure=dot-product#multiplied=0&added=0": "total so far is about 0.0",
    "/digits#at=learning&learned=0": "After 0 digits, it reads 147 of 1,497",
    f"/digits#at=learning&learned=20&taught={TAUGHT}": "1 of yours, it reads 214 of 1,497",
    "/digits#at=slide&digit=e3&slide=4": "4 pixels right, the reader says 3. It says 3 at 6 of",
    "/digits?figure=morph#digit=e3": "three scores 7.6 and eight scores 0.3",
    "/vectors#at=playground&picture=made": "says “cross” (97% sure)",
    "/vectors#at=twin&twin-shift=2": "2.46 against 3.11",
    "/vectors#at=withheld&picture=240": "44 of 60",
    "/vectors#at=brightness&picture=0&factor=0.25": "“bar”. Its cosine to its old vector is −0.19",
    "/vectors?figure=brightness#picture=0": "this cross is named “cross”",
    # These two have taken the changelog's step.
    "/vectors?figure=layers#picture=2&map-cell=103": "−0.59, makes 1.63",
    "/digits?figure=blocks#block=26": "6 of its 16 pixels",
}
# Made by that release's Copy link and Embed after its controls were worked, with the numbers that
# it showed. They hold the settings that the links above lack.
SHOWED |= {
    "/digits?figure=weights#edits=221_2.4_259_2.4&score=9&block=44": "says 3, with probability 97%",
    "/digits#unroll=1&block=39&at=unroll": "row 5, column 8",
    "/vectors#trained=false&rings=true&picture=33&at=playground": "“bar” (36% sure)",
    "/vectors?figure=layers#map=5_0&map-cell=3&picture=2": "makes −1.16",
    "/vectors?figure=spread#spread=untrained+vector": "0.74 for pairs of the same kind, and 0.73",
    "/vectors#against-pixels=pixel_angle&against-pixels-cell=15&at=against-pixels": "196 of 240",
    "/vectors#withheld-seed=2&withheld=1&picture=3&at=withheld": "43 of 60",
    "/vectors?figure=ties#ties=only+itself": "has no nearest neighbour",
    "/vectors?figure=misname#misname-column=9&misname-row=9&misname-size=10"
    "&misname-background=0.62&misname-kind=ring": "ring is named “disc” (88% sure)",
}


def test_released_links_show_what_they_showed(page):
    for link, words in SHOWED.items():
        page.goto("about:blank")
        opened(page, link, re.search(r"(?:at|figure)=([\w-]+)", link)[1]).says(words)


@pytest.mark.parametrize(
    ("path", "name", "view"),
    [
        ("/digits", "cube", "cube-view"),
        ("/digits", "dot-product", "bars-view"),
        ("/vectors", "playground", "playground-view"),
        ("/vectors", "training", "training-view"),
    ],
)
def test_a_released_link_turns_its_figure(page, path, name, view):
    def drawn(angles):
        page.goto("about:blank")
        figure = opened(page, f"{path}?figure={name}#{view}={angles}", name)
        page.evaluate("() => new Promise(requestAnimationFrame)")
        return figure.element.locator(".turnable canvas").first.evaluate("c => c.toDataURL()")

    assert drawn("0.2_-0.3") != drawn("1.25_1.45")


# What the released lab wrote after one run was pinned, and every field changed for the next.
PINNED = {
    "source": "shapes",
    "recipe": {
        "seed": 1,
        "epochs": 6,
        "rate": 0.1,
        "batch": 16,
        "width": 16,
        "activation": "tanh",
        "standardise": False,
        "training_size": None,
        "picture_seed": 2,
        "noise": 0.05,
        "likeness": 0,
        "held_out": 0.25,
        "momentum": 0,
        "decay": False,
        "distort": 0,
        "filters": [4, 8],
        "kinds": ["cross", "square", "disc", "bar"],
    },
}
RUN = {
    "source": "shapes",
    "recipe": {
        "seed": 1,
        "epochs": 6,
        "rate": 0.07,
        "batch": 16,
        "width": 9,
        "activation": "relu",
        "standardise": True,
        "training_size": 300,
        "picture_seed": 4,
        "noise": 0.1,
        "likeness": 0.2,
        "held_out": 0.25,
        "momentum": 0.5,
        "decay": True,
        "distort": 0.3,
        "filters": [5, 6],
        "kinds": ["square", "disc", "bar"],
    },
}
FORM = {
    "seed": "1",
    "epochs": "6",
    "rate": "0.07",
    "batch": "16",
    "filters1": "5",
    "filters2": "6",
    "width": "9",
    "activation": "relu",
    "standardise": "true",
    "training_size": "300",
    "picture_seed": "4",
    "noise": "0.1",
    "likeness": "0.2",
    "momentum": "0.5",
    "decay": "true",
    "distort": "0.3",
}


def test_a_released_lab_link_gives_its_run_its_pin_and_its_form(page):
    runs = {"run": RUN, "pinned": PINNED, "withhold": ["ring", "cross"]}
    link = urlencode(FORM | {name: json.dumps(value) for name, value in runs.items()})
    training = opened(page, f"/lab#{link}&at=training", "training")
    training.says("Finished", "203 of 240")  # it showed 84.58%
    expect(training.element).to_contain_text("(71.7%)")  # and 71.67% for the pinned run
    for label, name in (("Rate", "rate"), ("Vector width", "width"), ("Likeness", "likeness")):
        expect(page.get_by_label(label, exact=True)).to_have_value(FORM[name])

    link = urlencode({"run": json.dumps(PINNED), "fresh": 1336070228})
    opened(page, f"/lab?figure=fresh#{link}", "fresh").says("71.67%", "70.83%")


def test_a_released_link_to_repeats_keeps_its_seeds_and_measurement(page):
    repeat = opened(page, "/lab?figure=repeat#epochs=1&seeds=3&measure=vector", "repeat")
    repeat.press("Repeat over seeds")
    repeat.says("Finished", "3 trainings", "Own kind found by the vector")


STATE = f"async () => (await import('{ASSETS}/js/core/address.js')).stateHash()"


def plan_links(page):
    page.goto("/teaching")
    links = page.locator("main a[href*='=']").evaluate_all(
        "all => all.map((link) => link.getAttribute('href'))"
    )
    assert len(links) > 30
    assert [
        link for link in links if not re.match(r"(digits|networks|vectors|photos|lab)[#?]", link)
    ] == []
    return links


def test_every_teaching_link_opens_its_figure_in_its_state_and_lands_on_its_guess(page):
    guesses = 0
    for link in plan_links(page):
        page.goto("about:blank")
        page.goto(link)
        name = re.search(r"(?:at|figure)=([\w-]+)", link)[1]
        expect(page.locator(f"#{name}")).to_have_attribute("data-state", "ready")
        guess = page.locator(f".guess:has(+ #{name}, + p + #{name})")
        guesses += guess.count()
        expect(guess if guess.count() else page.locator(f"#{name} figcaption")).to_be_in_viewport(
            ratio=1
        )
        # A setting that is refused, or that equals its default, drops out of the link.
        kept = page.evaluate(STATE)[1:].split("&")
        assert set(link.partition("#")[2].split("&")) - {"", f"at={name}"} <= set(kept)
    assert guesses >= 5


def test_the_plans_sliding_link_shows_the_reader_going_wrong(page):
    (link,) = (link for link in plan_links(page) if "at=slide" in link)
    slide = opened(page, link, "slide")
    assert "digit=e3" in link
    expect(slide.summary).to_contain_text(re.compile(r"the reader says [0-24-9]"))
