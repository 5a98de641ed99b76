// A network that came as a file. The browser keeps it, since a link has no room for one.

import { ask } from "../../../core/api.js";
import { Signal } from "../../../core/signals.js";
import { keepNote, readNote } from "../collection/database.js";
import { collection } from "../collection/store.js";
import { derive } from "./background.js";
import { chooseSource, shown, source } from "./choices.js";

/** Undefined until the browser has been asked. */
export const opened = new Signal(/** @type {Opened | null | undefined} */ (undefined));
readNote("opened").then((kept) => opened.value === undefined && opened.set(kept ?? null));

/** The same, while it is the network on the workbench. */
export const inUse = new Signal(opened.value);
derive(inUse, [opened, shown, source], () => {
  if (shown.value !== "opened") return null;
  return opened.value && (opened.value.source === source.value ? opened.value : null);
});

/** A linear reader on a frozen encoder, and not the small network. @param {AnyFile} file @returns {file is ReaderFile} */
export const isReader = (file) => file.format === 3;

/** @param {string} name @param {unknown} given */
export async function openNetwork(name, given, { ofProject = false, show = true } = {}) {
  const file = /** @type {AnyFile} */ (await ask("network", { network: given }));
  const next = { name, file, ofProject, source: await sourceOf(file) };
  await keepNote("opened", next);
  opened.set(next);
  chooseSource(next.source);
  if (show) shown.set("opened");
}

/** @param {AnyFile} file @returns {Promise<Source>} */
async function sourceOf(file) {
  if (isReader(file)) return "own";
  if (file.trained_on !== "collection") return file.trained_on;
  if (file.fingerprints || file.preparation.side !== 8) return "own";
  // A file of format 1 calls the supplied digits a collection too, but the server can tell.
  const found = await ask("split", { network: file, collection: "digits" }).catch(() => null);
  return found?.split ? "digits" : "own";
}

/** @param {Blob} chosen @param {string} name */
export async function openFile(chosen, name) {
  const given = await new Response(chosen).json().catch(() => {
    throw new Error(`${name} is damaged or is no network file: it is not valid JSON.`);
  });
  if (!given?.weights && !given?.format)
    throw new Error(`${name} is no network file: it holds no weights.`);
  await openNetwork(name, given);
}

// A project's network stands until its pictures change, and then the lab trains again.
let pictures = collection.value?.pictures;
collection.watch((now) => {
  if (pictures && pictures !== now?.pictures && inUse.value?.ofProject) shown.set("run");
  pictures = now?.pictures;
});
