"""The viewer: as a saved page, in a real notebook, in the lab, and in the vector lesson."""

import csv
import re
import signal
import subprocess
import sys
from io import StringIO
from pathlib import Path

import httpx
import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

import picturespace as ps
from tests.browser.figures import PHONE, opened, touch
from tests.browser.lab import STILL, as_file, expect_kinds, hand_over, own_lab, upload
from tests.browser.test_access import assert_accessible
from tests.exploring.samples import clustered, npy, sprite, swatch, swatches, written
from tests.files.makers import zipped

HOSTILE = ["</script><img src=x onerror=alert(1)>", "=1+1", "<!--<script>", 'it\'s "so" &amp;']
IS_DRAWN = """(canvas) => canvas.width > 100 && new Set(new Uint32Array(
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size > 20"""
REPAINTED = """(map) => new Promise((done) => {
  map.addEventListener("painted", () => done(map.querySelector("canvas").toDataURL()));
  map.redraw();
})"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Row 9 has the wrong label, row 21 is a copy of row 12, and row 30 is all zeros."""
    rows, numbers = clustered(90)
    numbers[9], rows[21], rows[30] = 1, 2 * rows[12], 0
    labels = np.array(["ant", "<b>bee</b>", "cat"])[numbers]
    names = HOSTILE + [f"item {n}" for n in range(4, 90)]
    space = ps.explore(rows, labels, names=names, other=rows[:, :2])
    space.save(path := tmp_path_factory.mktemp("saved") / "space.html")
    return space, path


def offline(new_page, path, **options):
    page = new_page(base_url=path.as_uri(), offline=True, **STILL | options)
    page.goto(path.as_uri())
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def choose(page, name):
    page.get_by_role("radio", name=name).check()


def expect_drawn(canvas):
    expect(canvas).to_be_visible()
    handle = canvas.element_handle()
    handle.owner_frame().wait_for_function(IS_DRAWN, arg=handle)


def downloaded(page, name):
    with page.expect_download() as started:
        press(page, name)
    return started.value.path().read_bytes()


def on_map(page, point):
    """Where a point is on screen, with the whole map in view."""
    box = page.locator(".flat-map:visible").bounding_box()
    x, y = (0.5 + 0.46 * point * [1, -1]) * box["width"]
    return box["x"] + x, box["y"] + y


def test_a_saved_page_works_offline_and_shows_what_python_found(new_page, saved):
    space, path = saved
    page = offline(new_page, path)
    expect_drawn(page.locator(".globe canvas"))
    expect(page.locator(".keeps")).to_contain_text(f"sphere keeps {space.sphere_keeps:.0%}")
    expect(page.locator(".reading")).to_contain_text("Set aside 1 zero vector")
    shares = space.score.accuracy, space.other.score.accuracy, space.score.chance
    expect(page.locator(".scores td:last-child")).to_have_text([f"{share:.1%}" for share in shares])

    choose(page, "Map")
    expect_drawn(page.locator(".flat-map canvas"))
    page.mouse.click(*on_map(page, space.map[0]))
    expect(page.locator(".chosen b")).to_have_text(HOSTILE[0])
    nearest = page.locator(".neighbours .thumbnails").first
    expect(nearest.locator("b")).to_have_text([space.names[n] for n in space.neighbours[0]])
    expect(nearest.locator("small")).to_have_text(
        [f"{at:.3f}" for at in space.cosines[0].round(4) + 1e-9]
    )
    page.get_by_label("Search by name").fill("IT'S")
    page.keyboard.press("Enter")
    expect(page.locator(".chosen b")).to_have_text(HOSTILE[3])
    assert page.locator("main img, main script").count() == 0

    page.get_by_text("Which kinds it confuses").click()
    expect(page.locator(".matrix button")).to_have_text(
        [str(n) for n in space.score.confusion.flat]
    )
    expect(page.locator(".scoring")).to_contain_text("1 of “<b>bee</b>” is nearest to “ant”")
    assert_accessible(page)


def test_labelling_and_looking_twice_outlast_a_reload_and_download_safely(
    new_page, saved, tmp_path
):
    space, path = saved
    page = offline(new_page, path)
    expect(page.locator(".questions li").first.locator(".words b")).to_have_text(
        ["item 12", "item 21"]
    )
    press(page, "Mark as a copy")
    choose(page, "Suspect labels (1)")
    press(page, "Keep")
    expect(page.get_by_text("No label is left")).to_be_visible()
    press(page, "Undo")
    press(page, "Relabel as ant")
    expect(page.locator(".scoring")).to_contain_text("89 of 89 items")

    choose(page, "Map")
    press(page, "Select a region")
    page.evaluate("scrollTo(0, 0)")
    expect_drawn(page.locator(".flat-map canvas"))
    cats = space.map[2::3]
    (left, bottom), (right, top) = cats.min(0) - 0.03, cats.max(0) + 0.03
    first, last = on_map(page, np.array([left, top])), on_map(page, np.array([right, bottom]))

    def lasso():
        page.mouse.move(*first)
        page.mouse.down()
        page.mouse.move(*last, steps=3)

    flat = page.locator(".flat-map")
    canvas, plain = flat.locator("canvas").element_handle(), flat.evaluate(REPAINTED)
    lasso()
    assert flat.evaluate(REPAINTED) != plain
    flat.dispatch_event("pointercancel", {"pointerId": 1})  # as when the browser takes over
    page.wait_for_function("([map, plain]) => map.toDataURL() === plain", arg=[canvas, plain])
    page.mouse.up()
    lasso()
    page.mouse.up()
    expect(page.get_by_text("30 items in the region")).to_be_visible()
    page.get_by_role("combobox", name="New label for them all").fill("@dog")
    page.keyboard.press("Enter")

    page.reload()
    files = {
        name: downloaded(page, f"{name}.csv") for name in ("labels", "neighbours", "coordinates")
    }
    labels, near, _ = (
        list(csv.DictReader(StringIO(at.decode("utf-8-sig")))) for at in files.values()
    )
    assert [labels[n]["label"] for n in (9, 2, 89)] == ["ant", "'@dog", "'@dog"]
    assert (labels[1]["name"], labels[21]["copy_of"]) == ("'=1+1", "item 12")
    assert [int(at["neighbour_row"]) for at in near[:10]] == space.neighbours[0].tolist()
    for name, content in files.items():
        (tmp_path / f"{name}.csv").write_bytes(content)
    again = ps.explore(space.items.units, tmp_path / "labels.csv")
    assert (again.names, again.labels[2], again.score.accuracy) == (space.names, "@dog", 1)
    assert len(ps.explore(tmp_path / "coordinates.csv")) == 89

    expect(page.get_by_text("31 labels changed in this browser")).to_be_visible()
    press(page, "Restore the originals")
    expect(page.locator(".kind-list")).not_to_contain_text("@dog")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    press(page, "Not copies")
    expect(page.locator(".undoing")).to_contain_text("This browser will not keep it")


def test_new_labels_withdraw_a_suspect_and_outlast_added_rows(new_page, tmp_path):
    rows, numbers = clustered(31)
    labels, path = np.array(["ant", "bee", "cat"])[numbers], tmp_path / "space.html"
    labels[9], names = "bee", [f"item {n}" for n in range(31)]
    ps.explore(rows[:30], labels[:30], names=names[:30]).save(path)
    page = offline(new_page, path)
    choose(page, "Suspect labels (1)")
    expect(page.locator(".review")).to_contain_text("Relabel as ant")
    page.get_by_role("button", name="ant (9)").click()
    page.get_by_role("combobox", name="New label for them all").fill("bee")
    page.keyboard.press("Enter")
    expect(page.locator(".review")).to_contain_text("No suspect is left. To have your 9 new labels")

    ps.explore(rows, labels, names=names).save(path)
    page.reload()
    expect(page.locator(".kind-list")).to_contain_text("ant (1)bee (20)")
    expect(page.get_by_role("radio", name="Suspect labels (0)")).to_be_attached()
    # In another list and with other vectors, the same names are other items.
    ps.explore(-rows, labels, names=names).save(path)
    page.reload()
    expect(page.locator(".kind-list")).to_contain_text("ant (10)")


def test_the_commands_page_searches_by_a_new_picture_and_keeps_labels(browser, request, tmp_path):
    page = browser.new_page(**STILL)  # which, unlike `new_page`, may ask a second origin
    request.addfinalizer(page.close)
    folder, path = written(tmp_path / "photos", swatches()), tmp_path / "space.html"
    words = [folder, "--encoder", "pixels", "--out", path, "--no-cache", "--no-open", "--search"]
    program = [Path(sys.executable).with_name("picturespace"), "explore", *words]
    new = as_file("new.png", swatch("green", 999))
    with subprocess.Popen(program, stdout=subprocess.PIPE, text=True) as command:
        try:
            assert any("Ctrl-C" in line for line in command.stdout)
            (address,) = set(re.findall(r'http://127\.0\.0\.1:[^"]+', path.read_text("utf-8")))
            page.goto(path.as_uri())
            search = page.get_by_label("Search by a new picture")
            search.set_input_files(as_file("notes.png", b"words"))
            expect(page.locator(".searching")).to_contain_text("notes.png: The file is not a PNG")
            search.set_input_files(new)
            expect(page.locator(".chosen b")).to_have_text("new.png")
            expect(page.locator(".searching")).to_be_empty()
            assert httpx.post(address[:-1], files={"file": new["buffer"]}).status_code == 404
        finally:
            command.send_signal(signal.SIGINT)
    assert (command.returncode, address in path.read_text("utf-8")) == (0, False)

    space = ps.explore(folder, encoder="pixels", cache=False)
    nearest = space.search(written(tmp_path, {"new.png": new["buffer"]}) / "new.png")
    shown = [f"{cosine:.3f}{space.labels[row]}".replace("-", "−") for row, cosine in nearest]
    expect(page.locator(".neighbours small")).to_have_text(shown)
    page.locator(".neighbours .item").first.click()
    page.get_by_role("combobox", name="New label", exact=True).fill("lime")
    page.keyboard.press("Enter")

    # The folder gains a picture, which moves every row, and is explored again.
    written(folder, {"blue/a.png": swatch("blue", 998)})
    ps.explore(folder, encoder="pixels", cache=False).save(path)
    page.reload()
    page.get_by_role("button", name="lime (1)").click()
    title = f"{space.names[nearest[0][0]]}, lime"
    expect(page.locator(".findings .item-grid .item")).to_have_attribute("title", title)
    press(page, "Search by a new picture")
    expect(page.locator(".searching")).to_contain_text("again with --search")


def test_by_keyboard_and_on_a_phone(new_page, saved):
    space, path = saved
    page = offline(new_page, path, **PHONE)
    choose(page, "Map")
    expect_drawn(page.locator(".flat-map canvas"))
    page.touchscreen.tap(*on_map(page, space.map[40]))
    expect(page.locator(".chosen b")).to_have_text("item 40")
    flat = page.locator(".flat-map")
    flat.press("n")
    expect(page.locator(".chosen b")).to_have_text("item 41")
    flat.press("+")
    expect(flat).to_have_class(re.compile("zoomed"))
    touch(page, [on_map(page, np.array([x, 0])) for x in (-0.5, 0, 0.5)])
    assert page.evaluate("scrollY") == 0
    flat.press("0")
    flat.evaluate(REPAINTED)
    flat.press("s")
    choose(page, "Grid")
    expect(page.locator(".scene .item")).to_have_count(89)
    assert_accessible(page)


def test_a_real_notebook_draws_it(new_page, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    code = f"""import numpy as np, picturespace as ps
pictures = np.random.default_rng(0).random((40, 8, 8))
names = {HOSTILE!r} * 10
ps.explore(pictures.reshape(40, 64), np.arange(40) % 2, pictures, names=names, cache=False)"""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    NotebookClient(notebook, timeout=180).execute()
    (output,) = [at.data for at in notebook.cells[0].outputs if at.output_type == "execute_result"]
    assert output["text/plain"] == "<40 vectors of 64 numbers, 2 kinds>"
    (path := tmp_path / "notebook.html").write_text(
        f"<meta charset=utf-8>{output['text/html']}", "utf-8"
    )
    page = offline(new_page, path)
    frame = page.frame_locator("iframe")
    expect_drawn(frame.locator(".globe canvas"))
    frame.locator(".globe").press("n")
    expect(frame.locator(".chosen b")).to_have_text(HOSTILE[0])
    expect(frame.locator(".neighbours .item img")).to_have_count(10)
    frame.get_by_role("combobox", name="New label", exact=True).fill("odd")
    page.keyboard.press("Enter")
    expect(frame.locator(".kind-list")).to_contain_text("odd (1)")

    # The cell is run again, after the model has been trained some more.
    page.wait_for_function("() => localStorage.length")
    pictures = np.random.default_rng(0).random((40, 8, 8))
    again = ps.explore(clustered(40)[0], np.arange(40) % 2, pictures, cache=False)
    page.evaluate("output => { document.body.innerHTML = output; }", again._repr_html_())
    expect(frame.locator(".heading")).to_contain_text("12 numbers")
    expect(frame.locator(".kind-list")).to_contain_text("odd (1)")


def test_labels_join_vectors_whose_name_sounds_like_labels(new_page):
    page, (rows, labels) = new_page(**STILL), clustered(60)
    own_lab(page)
    body, shown = page.locator("body"), page.locator(".workbench")
    hand_over(body, "drop", {"metaclip.npy": npy(rows)})
    expect(shown.locator("[data-kept=whole]")).to_be_visible()
    hand_over(body, "drop", {"labels.npy": npy(labels)})
    expect(shown).to_contain_text("60 of 60 items")


def test_vectors_dropped_on_the_lab_outlast_a_bad_file_and_a_reload(new_page):
    page, (rows, labels) = new_page(failing=True, **STILL), clustered(60)
    own_lab(page)
    body, shown = page.locator("body"), page.locator(".workbench")
    width = page.locator("#training").bounding_box()["width"]
    table = "".join(f"{n};{';'.join(map(str, row))}\n" for n, row in enumerate(rows))
    hand_over(body, "drop", {"mine.csv": table.replace(".", ",").encode()})
    expect(shown).to_contain_text("coordinates: columns 2–13; an index, left out: column 1")
    hand_over(body, "drop", {"labels.npy": npy(labels[:-1])})
    alert = page.locator(".side .notice")
    expect(alert).to_contain_text("59 labels for 60 vectors")
    hand_over(body, "drop", {"labels.npy": npy(labels)})
    expect(shown).to_contain_text("60 of 60 items")
    expect(alert).to_be_empty()
    assert page.locator("#training").bounding_box()["width"] == width
    shown.locator(".own-vectors .globe").press("n")
    shown.get_by_role("combobox", name="New label", exact=True).fill("odd")
    page.keyboard.press("Enter")
    hand_over(body, "drop", {"sprite.png": sprite(np.zeros((60, 4, 4, 3), np.uint8), 8)})
    expect(shown).to_contain_text("cut from sprite.png")
    choose(page, "Map")
    expect(page).to_have_url(re.compile("view=map"))
    expect(shown.locator("[data-kept=whole]")).to_be_visible()

    page.reload()
    expect(shown.locator(".kind-list")).to_contain_text("odd (1)")
    expect_drawn(shown.locator(".flat-map canvas"))
    assert_accessible(page)
    press(page, "Back to your pictures")
    expect(page.locator("#source")).to_be_visible()
    expect(page.locator(".own-vectors:visible")).to_have_count(0)


def test_the_labs_pictures_have_a_map_and_a_second_look_that_edits_them(new_page):
    page, files = new_page(failing=True, **STILL), swatches(each=8)
    files["red/stray.png"] = swatch("blue", 500)
    upload(page, zipped(files), "colours")
    expect_kinds(page, blue=8, green=8, red=9)
    see = page.locator("#training")
    expect(see.locator(".summary")).to_contain_text("of 25")
    expect(see.locator(".keeps")).to_contain_text("The sphere keeps")
    page.route(re.compile("map=true"), lambda route: route.abort(), times=1)
    choose(page, "Map")
    expect(notice := see.locator(".own-pictures .notice")).to_contain_text("could not be reached")
    choose(page, "Sphere")  # which has nothing left to ask
    expect(notice).to_be_empty()
    choose(page, "Map")
    expect(see.locator(".keeps")).to_contain_text("The map keeps")
    expect_drawn(see.locator(".flat-map canvas"))
    see.get_by_label("Search by name").fill("stray")
    page.keyboard.press("Enter")
    expect(page.locator("#new-picture").get_by_role("img", name="stray.png")).to_be_visible()
    expect(see.locator(".neighbours .item")).to_have_count(10)
    see.get_by_label("Search by a new picture").set_input_files(as_file("n.png", swatch("red", 9)))
    expect(page.locator("#new-picture").get_by_role("img", name="n.png")).to_be_visible()

    see.get_by_text("Look twice").click()
    choose(page, "Suspect labels (1)")
    assert_accessible(page)
    with page.expect_request(re.compile("explorations")) as asked:
        press(page, "Relabel as blue")
    assert asked.value.url.endswith("map=false")  # the map does not jump
    expect_kinds(page, blue=9, green=8, red=8)
    expect(see.get_by_text("No label is left")).to_be_visible()
    expect(see.locator(".keeps")).to_contain_text("The map keeps")
    choose(page, "Near-copies")
    press(page, "Delete the second")
    choose(page, "Grid")
    see.get_by_label("Search by name").fill("")
    expect(see.locator(".scene .item")).to_have_count(24)
    see.get_by_label("Search by name").press("Control+z")  # which is about the typing
    expect(page.locator("#source .undo")).to_contain_text("Deleted 1 picture")


def test_the_lesson_sets_the_map_beside_the_sphere(page, api):
    known = api.get("/digits/views").json()
    assert known["map_keeps"] > 2 * known["sphere_keeps"]
    figure = opened(page, "/vectors#at=two-views&two-views=5", "two-views")
    points = np.array(known["map"])
    closest = np.linalg.norm(points - points[5], axis=1).argsort()[1:11]
    figure.says(
        f"this {known['labels'][5]}’s",
        f"{np.isin(closest, known['neighbours'][5]).sum()} on the map",
    )
    expect(figure.element).to_contain_text(f"keeps {known['map_keeps']:.0%}")
    figure.press("Another digit")
    figure.says(f"this {known['labels'][106]}’s")
