"""Bringing pictures to the lab as people have them, and editing the kinds."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.figures import PHONE, Figure
from tests.browser.lab import (
    STILL,
    as_file,
    choose_zip,
    expect_kinds,
    hand_over,
    hold_uploads_of,
    own_lab,
    rename,
    upload,
)
from tests.files.makers import zipped
from tests.web.uploads import drawing, drawn_files, drawn_zip

COLLECTIONS = Path(__file__).parents[1] / "files/collections"


@pytest.fixture
def page(new_page):
    return new_page(**STILL)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def test_every_picture_can_be_seen_moved_and_deleted_and_every_edit_undone(page):
    source = upload(page, drawn_zip("abc", 12), "colours")
    expect_kinds(page, a=12, b=12, c=12)
    rename(page, "a", "lines")
    source.press("see all 12: b")
    album = page.get_by_role("dialog")
    expect(pictures := album.locator(".album .thumbnail")).to_have_count(12)
    page.set_viewport_size({"width": 390, "height": 844})  # which wraps the rows anew
    pictures.first.press("ArrowDown")
    above, below = pictures.first.bounding_box(), album.locator(":focus").bounding_box()
    assert below["x"] == above["x"]
    assert 1 < (below["y"] - above["y"]) / above["height"] < 2
    page.set_viewport_size({"width": 1280, "height": 900})
    pictures.first.click()
    pictures.first.press("Delete")
    expect(pictures).to_have_count(11)
    expect(album.locator(".undo")).to_be_visible()
    for _ in range(2):  # the second leaves the renaming alone, which was not done here
        page.keyboard.press("Control+z")
        expect(pictures).to_have_count(12)
    expect(page.locator("#source .undo")).to_contain_text("Renamed “a” to “lines”")
    pictures.nth(1).click()
    pictures.nth(3).click(modifiers=["Shift"])
    album.get_by_label("Move to").select_option("c")
    album.get_by_role("button", name="Move", exact=True).click()
    expect(pictures).to_have_count(9)
    for key in ("ArrowRight", "Space", "Delete"):
        pictures.and_(page.locator("[tabindex='0']")).press(key)
    expect(pictures).to_have_count(8)
    album.get_by_label("Merge into").select_option("lines")
    album.get_by_role("button", name="Merge", exact=True).click()
    expect_kinds(page, lines=20, c=15)
    rename(page, "c", "lines")
    expect_kinds(page, lines=35)
    Figure(page, "training").says("only one kind")
    source.press("Delete all")
    expect_kinds(page, **{"Kind 1": 0, "Kind 2": 0})

    earlier = {
        "Deleted everything": {"lines": 35},
        "Merged “c” into “lines”": {"lines": 20, "c": 15},
        "Merged “b” into “lines”": {"lines": 12, "b": 8, "c": 15},
        "Deleted 1 picture": {"lines": 12, "b": 9, "c": 15},
        "Moved 3 pictures to “c”": {"lines": 12, "b": 12, "c": 12},
    }
    for words, counts in earlier.items():
        source.press(re.compile(f"Undo ?: {words}"))
        expect_kinds(page, **counts)
    page.keyboard.press("Control+z")
    expect_kinds(page, a=12, b=12, c=12)
    page.reload()
    expect_kinds(page, a=12, b=12, c=12)
    Figure(page, "training").says("of 36 unseen pictures")


def test_a_second_folder_is_shown_before_it_joins_and_replacing_revives_nothing(page):
    source = upload(page, drawn_zip("ab", 4), "colours")
    expect_kinds(page, a=4, b=4)
    more = drawn_zip("abc", 5, **{"drawn/notes.txt": b"x"})
    choose_zip(page, more)
    waiting = page.locator(".arrival[data-state=waiting]")
    expect(waiting).to_contain_text("Read 15 pictures. The kinds come from the folders")
    expect(waiting.locator("ul li")).to_have_text(["a 5", "b 5", "c 5"])
    expect(waiting).to_contain_text("drawn/notes.txt: The file is not an image")
    source.press("Cancel")
    expect_kinds(page, a=4, b=4)
    choose_zip(page, more)
    source.press("Add to the rest")
    expect(page.locator(".arrival")).to_contain_text("Added 7 pictures. 8 were already here")
    choose_zip(page, drawn_zip("xy", 4))
    expect(source.role("button", "Replace my 15")).to_be_visible()
    source.press("see all 5: c")
    page.get_by_role("button", name="Delete this kind").click()
    expect_kinds(page, a=5, b=5)
    source.press("Replace my 10")
    expect_kinds(page, x=4, y=4)
    source.press(re.compile("^Undo"))
    expect_kinds(page, a=5, b=5)


def test_a_folder_in_several_batches_is_laid_out_as_a_whole(page, tmp_path):
    names = [f"{'day' if n < 6 else 'night'}.{n}.png" for n in range(12)]
    files = {f"img/{name}": drawing(("line", "ring")[n % 2], n) for n, name in enumerate(names)}
    files |= {"big/x.log": bytes(24_000_001)}  # a batch by itself, so the table goes up apart
    rows = "".join(f"{name};{('nail', 'thé')[n % 2]}\n" for n, name in enumerate(names[:11]))
    files |= {"a.csv": f"file;label\n{rows}".encode("cp1252"), "a.zip": b"PK", "a/b.log": b"x"}
    source, let_the_table_go = own_lab(page), hold_uploads_of(page, 2)
    page.get_by_label("Add folder").set_input_files(write(tmp_path / "mine", files))
    expect_kinds(page, day=6, night=6)
    let_the_table_go()
    source.says("11 pictures in 2 kinds", "1 more with no kind")
    expect(source.element).to_contain_text("column “label” of “mine/a.csv”. There are 2 kinds")
    expect(source.element).to_contain_text("Skipped: 3")
    Figure(page, "training").says("of 11 unseen pictures")


def test_a_long_folder_shows_its_progress_and_stop_keeps_some_of_each_kind(page, tmp_path):
    files = drawn_files("ab", 6) | {f"drawn/a2/{n}.log": b"x" for n in range(500)}
    source = own_lab(page)
    hold_uploads_of(page, 12)  # the second batch
    page.get_by_label("Add folder").set_input_files(write(tmp_path, files) / "drawn")
    expect(page.locator(".arrival")).to_contain_text("Reading: 500 of 512")
    expect_kinds(page, a=6, b=6)  # which have not waited for the rest
    source.press("Stop")
    expect(page.locator(".arrival")).to_contain_text("Stopped after 500 of 512. Added 12 pictures")
    expect_kinds(page, a=6, b=6)


def test_a_dropped_folder_is_walked(page, tmp_path):
    folder = write(tmp_path, drawn_files("ab", each=105)) / "drawn"
    source, session = own_lab(page), page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 100, "data": data})
    source.says("210 pictures in 2 kinds")


def test_teachable_machines_files_give_a_kind_for_each_class(page):
    source = own_lab(page)
    page.get_by_label("Add zip").set_input_files(COLLECTIONS / "cat-samples.zip")
    source.says("in 1 kind")
    page.get_by_label("Add zip").set_input_files(COLLECTIONS / "project.tm")
    source.press("Add to the rest")
    source.says("in 2 kinds")


def paste_slowly(page):
    """Gives the picture's upload, which waits until it is continued."""
    held = []
    page.route("**/imports*", lambda route: held.append(route), times=1)
    with page.expect_request("**/imports*"):
        hand_over(page.locator("body"), "paste", {"slow.png": drawing("line", 9)})
    while not held:
        page.wait_for_timeout(10)
    return held[0]


def test_a_dropped_or_pasted_picture_goes_where_it_lands(page):
    source, cards = own_lab(page), page.locator(".kind")
    hand_over(cards.nth(0), "drop", {f"{n}.png": drawing("line", n) for n in range(2)})
    hand_over(page.locator("body"), "paste", {"image.png": drawing("ring")})
    source.press("Add to “Kind 2”")
    hand_over(cards.nth(1), "paste", {"image.png": drawing("ring", 1)})
    expect_kinds(page, **{"Kind 1": 2, "Kind 2": 2})

    new = Figure(page, "new-picture")
    new.says("It says")
    slow = paste_slowly(page)
    new.choose("Draw")
    slow.continue_()
    expect(new.settle().role("radio", "Draw")).to_be_checked()
    slow = paste_slowly(page)
    hand_over(page.locator("body"), "paste", {"pasted.png": drawing("ring", 2)})
    expect(new.role("img", "pasted.png")).to_be_visible()
    slow.continue_()
    expect(new.settle().role("img", "pasted.png")).to_be_visible()
    new.settle().role("combobox", "Teach it as").select_option("Kind 2")
    new.press("Add")
    expect_kinds(page, **{"Kind 1": 2, "Kind 2": 3})
    namesakes = [as_file("image.png", drawing("line", n)) for n in (2, 3)]
    page.get_by_label("Add files: Kind 1").set_input_files(namesakes)
    expect_kinds(page, **{"Kind 1": 4, "Kind 2": 3})

    source.choose("Shapes")
    hand_over(new.element, "drop", {"dropped.png": drawing("ring")})
    expect(new.role("img", "dropped.png")).to_be_visible()
    expect(source.role("radio", "Shapes")).to_be_checked()


def test_a_phone_draws_kinds_with_names_of_any_length_and_a_failed_request_loses_none(new_page):
    source = own_lab(page := new_page(failing=True, **PHONE, **STILL))
    long = "w" * 66
    rename(page, "Kind 1", long)
    lines = {long: lambda at: [(30, at), (220, at)], "Kind 2": lambda at: [(at, 30), (at, 220)]}
    page.route("**/imports", lambda route: route.abort(), times=1)
    for count, (kind, at) in enumerate(((k, at) for k in lines for at in (90, 165)), start=1):
        if at == 90:
            source.press(f"Draw: {kind}")
        source.draw([lines[kind](at)])
        source.press("Add drawing")
        if count == 1:
            source.press("Try again")
        source.says(f"{count} picture")
    source.press("see all 2: Kind 2")
    for name in ("drawing 3.png", "drawing 4.png"):
        expect(page.get_by_role("dialog").get_by_role("img", name=name)).to_be_visible()
    assert page.get_by_role("dialog").evaluate("album => album.scrollWidth <= album.clientWidth")
    page.keyboard.press("Escape")
    Figure(page, "new-picture").says(f"It says “{long}”")
    choose_zip(page, zipped({f"{long}s/{n}.png": drawing("ring", n) for n in range(2)}))
    expect(page.locator(".arrival")).to_contain_text("Read 2 pictures")
    Figure(page, "files")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_drawing_takes_the_paper_of_its_kind(page):
    source = upload(page, drawn_zip("ab", 2), "colours")
    source.press("Draw: a")
    source.draw([[(60, 190), (190, 50)]])
    page.keyboard.press("Control+z")  # which is about the stroke, and not the zip
    expect(source.role("button", "Add drawing")).to_be_disabled()
    source.draw([[(60, 50), (190, 190)]])
    source.press("Add drawing")
    expect_kinds(page, a=3, b=2)
    corner = """(image) => image.decode().then(() => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, 1, 1).data[0];
    })"""
    assert page.locator(".kind").first.locator("img").last.evaluate(corner) == 255
    page.get_by_label("Add files: b").set_input_files(as_file("notes.txt", b"x"))
    expect(page.locator(".arrival")).to_contain_text("notes.txt: The file is not an image")
