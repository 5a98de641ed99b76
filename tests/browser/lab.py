"""Working the lab as a learner would."""

import numpy as np

from tests.browser.figures import Figure, opened


def train(page, **recipe):
    training = Figure(page, "training")
    for label, value in recipe.items():
        training.element.get_by_label(label, exact=True).fill(str(value))
    with page.expect_response("**/trainings"):
        training.press("Train")
    return training


def upload(page, archive):
    source = opened(page, "/lab", "source")
    source.choose("Your own")
    source.element.get_by_label("Choose a zip").set_input_files(
        {"name": "a.zip", "mimeType": "application/zip", "buffer": archive}
    )
    return source


def reopen(page, content):
    files = opened(page, "/lab", "files")
    files.element.get_by_label("Open a network").set_input_files(
        {"name": "n.json", "mimeType": "application/json", "buffer": content}
    )
    return files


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
