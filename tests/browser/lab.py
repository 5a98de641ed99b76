"""Working the lab as a learner would."""

from base64 import b64encode

import numpy as np
from playwright.sync_api import expect

from tests.browser.figures import Figure, opened

NEW_PAD = "Pad for a new picture"
STILL = {"reduced_motion": "reduce"}
SEND = """(target, [type, files]) => {
  const given = new DataTransfer();
  for (const [name, text] of files)
    given.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
  const how = { bubbles: true, cancelable: true, dataTransfer: given, clipboardData: given };
  target.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, how));
}"""


def as_file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def hand_over(target, how, files):
    """Drop or paste files, by name, on a part of the page."""
    target.evaluate(SEND, [how, [[name, b64encode(data).decode()] for name, data in files.items()]])


def own_lab(page, encoder="colours"):
    return opened(page, f"/lab#pictures=own&encoder={encoder}", "source")


def choose_zip(page, archive):
    page.get_by_label("Add zip").set_input_files(as_file("a.zip", archive))


def upload(page, archive, encoder="small"):
    source = own_lab(page, encoder)
    choose_zip(page, archive)
    return source


def kinds_of(page):
    """To use with `expect(…).to_have_text`: how many pictures each card says it has."""
    return page.locator(".kind .see-all")


def expect_kinds(page, **counts):
    expect(kinds_of(page)).to_have_text([f"see all {n}" if n else "empty" for n in counts.values()])
    for card, name in zip(page.locator(".kind").all(), counts, strict=True):
        expect(card.get_by_role("textbox")).to_have_value(name)


def rename(page, kind, name):
    box = page.get_by_label(f"Name of the kind “{kind}”")
    box.fill(name)
    box.press("Enter")


def settings(page):
    training = Figure(page, "training")
    expect(fold := training.element.locator(".settings")).to_be_visible()
    fold.evaluate("fold => { fold.open = true; }")
    return training


def train(page, **recipe):
    training = settings(page)
    for label, value in recipe.items():
        training.element.get_by_label(label, exact=True).fill(str(value))

    def is_training(request):
        body = request.url.endswith("/trainings") and request.post_data_json
        return body and body["network"]["epochs"]  # the untrained network is fetched likewise

    with page.expect_request(is_training):
        training.press("Train with these")
    return training


def result(page, name):
    """A figure that shows only once it applies."""
    expect(page.locator(f"#{name}")).to_be_visible(timeout=40_000)
    return Figure(page, name)


def saved(page):
    files = Figure(page, "files")
    expect(files.summary).to_contain_text(page.locator(".origin").text_content())
    return files.download("Save the network").read_bytes()


def reopen(page, content):
    files = opened(page, "/lab", "files")
    files.element.get_by_label("Open a network").set_input_files(as_file("n.json", content))
    return files


def try_file(page, content, name="new.png"):
    new = Figure(page, "new-picture")
    new.element.get_by_label("Choose a picture").set_input_files(as_file(name, content))
    expect(new.role("img", name)).to_be_visible()
    return new.settle()


def try_drawing(page, strokes):
    """Gives the sentence that answers the whole drawing."""
    Figure(page, "training")  # which would move the pad if it loaded in the middle of a stroke
    new = Figure(page, "new-picture")
    new.choose("Draw")
    new.press("Clear")
    new.says("Draw something")
    new.draw(strokes, NEW_PAD)
    return new.settle().summary


def keep_in_format_1(page, collection, kinds):
    """Store pictures in the browser as the first release did."""
    page.goto("/room")
    kept = {"format": 1, "kinds": kinds, "skipped": []}
    kept |= {key: collection[key] for key in ("labels", "names")}
    kept["pictures"] = [np.ravel(picture).tolist() for picture in collection["pictures"]]
    page.evaluate(
        """kept => new Promise(done => {
          const opening = indexedDB.open("picturespace", 1);
          opening.onupgradeneeded = () => opening.result.createObjectStore("collections");
          opening.onsuccess = () => {
            const writing = opening.result.transaction("collections", "readwrite");
            writing.objectStore("collections").put(kept, "own");
            writing.oncomplete = () => done(opening.result.close());
          };
        })""",
        kept,
    )


def hold_uploads_of(page, count):
    """Uploads of just this many files wait, until what this gives back is called."""
    page.evaluate(
        """count => {
          const [plain, gate] = [fetch, new Promise((open) => (window.letUploadsGo = open))];
          window.fetch = async (url, options) => {
            const stop = new Promise((end) => options?.signal?.addEventListener("abort", end));
            if (options?.body?.getAll?.("file").length === count) await Promise.race([gate, stop]);
            return plain(url, options);
          };
        }""",
        count,
    )
    return lambda: page.evaluate("letUploadsGo()")
