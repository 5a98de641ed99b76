"""The sphere, on points of the tests' own."""

import numpy as np

from tests.server import ASSETS

SPHERE = """async ([assets, scene]) => {
  const [{ sphere }, { Signal }, { kindStyles }] = await Promise.all(
    ["draw/sphere", "core/signals", "draw/kinds"].map((name) => import(`${assets}/js/${name}.js`)));
  const globe = sphere("A sphere", new Signal([0, 0]));
  document.querySelector("main").replaceChildren(globe);
  const pen = globe.firstChild.getContext("2d");
  let drawn;
  pen.clearRect = () => { drawn = { words: [], pictures: [] }; };
  pen.fillText = (...given) => drawn.words.push(given);
  pen.drawImage = (image, ...box) => image.width === 40 && drawn.pictures.push(box);
  const kinds = kindStyles(["cats", "dogs"]);
  const thumbnails = new Map(scene.points.map((_, n) => [n, [0, 1, 1, 0]]));
  const styles = scene.labels.map((n) => kinds[n]);
  globe.show({ points: scene.points, styles, thumbnails, thumbnailSize: 40 });
  await new Promise((done) => globe.addEventListener("painted", done));
  return { ...drawn, size: globe.clientWidth };
}"""


def test_the_sphere_names_a_cluster_but_not_a_scatter_and_never_piles_up_pictures(page):
    points = np.random.default_rng(0).normal(size=(300, 3))
    points[:150] = 0.1 * points[:150] + [0.6, 0, 0.8]
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    page.goto("/tour")
    scene = {"points": points.tolist(), "labels": [0] * 150 + [1] * 150}
    drawn = page.evaluate(SPHERE, [ASSETS, scene])
    ((name, x, y),) = drawn["words"]
    assert name == "cats"
    assert np.hypot(x - (0.5 + 0.46 * 0.6) * drawn["size"], y - drawn["size"] / 2) < 35
    boxes = np.array(drawn["pictures"])
    apart = np.abs(boxes[:, None, :2] - boxes[:, :2]).max(axis=2)
    assert len(boxes) > 30
    assert apart[~np.eye(len(boxes), dtype=bool)].min() > boxes[0, 2]


CROWD = """async (assets) => {
  const [{ sphere }, { Signal }, { kindStyles }] = await Promise.all(
    ["draw/sphere", "core/signals", "draw/kinds"].map((name) => import(`${assets}/js/${name}.js`)));
  const globe = sphere("A crowd", new Signal([0, 0]), (n) => { window.chosen = n; });
  document.querySelector("main").replaceChildren(globe);
  const [near, far] = kindStyles(["near", "far"]);
  // One dot at the front, and after it a crowd straight behind it.
  const points = Array.from({ length: 200000 }, (_, n) => [0, 0, n ? -1 : 1]);
  globe.show({ points, styles: points.map((_, n) => (n ? far : near)), labels: false });
  await new Promise((done) => globe.addEventListener("painted", done));
  const middle = globe.firstChild.width / 2;
  return [...globe.firstChild.getContext("2d").getImageData(middle, middle, 1, 1).data];
}"""


def test_the_nearest_of_a_great_many_dots_is_the_one_seen_and_the_one_pressed(page):
    page.goto("/tour#end")
    red, _, blue, _ = page.evaluate(CROWD, ASSETS)
    assert blue > red + 50  # the first kind is a cyan, and the second an amber
    page.get_by_label("A crowd").click()
    assert page.evaluate("chosen") == 0


STEPPING = """async ([assets, name]) => {
  const [{ sphere }, { flatMap }, { Signal }, { kindStyles }] = await Promise.all(
    ["draw/sphere", "draw/flat-map", "core/signals", "draw/kinds"].map(
      (name) => import(`${assets}/js/${name}.js`)));
  const points = [[0, 0, 1], null, [0.6, 0, 0.8], [0, 0.6, 0.8]];
  const scene = { points, styles: kindStyles(["a", "b", "c", "d"]) };
  const marks = { sphere: (n) => points[n], copies: (n) => [...points[n]], map: (n) => n };
  window.visited = [];
  const choose = (n) => visited.push(n) && dots.show({ ...scene, chosen: marks[name](n) });
  const dots = (name === "map" ? flatMap : sphere)("Dots", new Signal([0, 0, 1]), choose);
  document.querySelector("main").replaceChildren(dots);
  dots.show(scene);
  await new Promise((done) => dots.addEventListener("painted", done));
}"""


def test_n_and_p_wrap_round_and_pass_over_a_picture_that_has_no_place(page):
    page.goto("/tour#end")
    for name in ("sphere", "copies", "map"):
        page.evaluate(STEPPING, [ASSETS, name])
        for key in "pnpnnp":
            page.get_by_label("Dots", exact=True).press(key)
        assert page.evaluate("visited") == [3, 0, 3, 0, 2, 0], name
