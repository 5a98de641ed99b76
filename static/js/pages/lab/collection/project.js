// The whole project as one zip: the pictures in a folder a kind, and the network.

import { send } from "../../../core/api.js";
import { download } from "../../../core/saving.js";
import { encoder } from "../state/choices.js";
import { model } from "../state/model.js";
import { isReader, openNetwork } from "../state/opened.js";
import { fileOf } from "./pictures.js";
import { collection, packed } from "./store.js";

export async function saveProject() {
  const { kinds = [], pictures = [] } = collection.value ?? {};
  const files = pictures.map(fileOf);
  const project = {
    kinds,
    pictures: pictures.map(({ id, kind, name, split, recording, grey, suits, image }, n) => ({
      ...{ label: kind, name, size: files[n].size },
      ...{ split, recording, grey, suits, greyOnly: !image, vectors: packed.get(id) },
    })),
    network: (model.value?.source === "own" && model.value.file) || undefined,
  };
  const form = new FormData();
  form.append("project", new Blob([JSON.stringify(project)]));
  form.append("images", new Blob(files));
  download("picturespace-project.zip", await (await send("projects", form)).blob());
}

/** @param {unknown} value @returns {value is string} */
const isText = (value) => typeof value === "string";

/** @param {Project} project */
export const kindsOf = ({ kinds }) => (Array.isArray(kinds) ? kinds.filter(isText) : []);

/** The length of each part's vector in base64. @type {Record<string, number>} */
const LENGTHS = { mobilenet: 1708, dinov2: 512 };

/** Any other is made again from the image. @param {Packed} [vectors] @returns {Packed} */
const soundOf = (vectors) =>
  Object.fromEntries(
    Object.entries(vectors ?? {}).filter(
      ([part, text]) =>
        isText(text) && text.length === LENGTHS[part] && /^[a-z\d+/]+=?$/i.test(text),
    ),
  );

/**
 * The pictures as they were saved, if the files were a project. It may have been edited since.
 * @param {import("./reading.js").Import} found @param {Batch} plain The same, read as any folder.
 * @returns {Batch}
 */
export function unpacked({ openings, pictures: read, skipped }, plain) {
  const project = /** @type {Project?} */ (openings.find((line) => line.project)?.project);
  if (!project) return plain;
  // A file that has been replaced is a new picture, which the saved pixels and vectors do not suit.
  const intact = project.pictures.flatMap((saved) => {
    const picture = read.get(saved.path);
    return picture && !isReplaced(saved, picture) ? { saved, picture } : [];
  });
  const pictures = intact.map(({ saved, picture }) => {
    const { label: kind, name, split, recording, grey, greyOnly } = saved;
    return {
      ...{ kind, name, image: greyOnly ? null : picture.image },
      suits: saved.suits === "photo" || saved.suits === "small" ? saved.suits : picture.suits,
      grey: isGrey(grey) ? grey : picture.grey,
      split: split === "train" || split === "test" ? split : null,
      recording: isText(recording) ? recording : null,
      vectors: { ...picture.vectors, ...soundOf(saved.vectors) },
    };
  });
  const recorded = new Set(intact.map(({ picture }) => picture));
  const added = [...read].filter(([, picture]) => !recorded.has(picture));
  return {
    pictures: [...pictures, ...addedByHand(added, project, plain)],
    project,
    skipped,
    layout: "This is a saved project.",
  };
}

/** @param {number[]} [grey] @returns {grey is number[]} */
const isGrey = (grey) => grey?.length === 256 && grey.every?.(Number.isFinite);

/** By more than rounding would change it. @param {SavedPicture} saved @param {Incoming} picture */
const isReplaced = ({ grey }, picture) =>
  isGrey(grey) && grey.some((level, n) => Math.abs(level - picture.grey[n]) > 0.02);

/** @param {string} path */
const folderOf = (path) => path.replace(/[^/]*$/, "");

/**
 * Each joins the kind that its folder was saved from, as a folder's name may not spell the kind's.
 * @param {[string, Incoming][]} added By path. @param {Project} project @param {Batch} plain
 */
function addedByHand(added, project, plain) {
  const kinds = new Map(project.pictures.map(({ path, label }) => [folderOf(path), label]));
  const laidOut = new Map(plain.pictures.map((picture) => [picture.grey, picture]));
  return added.map(([path, picture]) => {
    const usual = laidOut.get(picture.grey) ?? picture;
    const kind = kinds.get(folderOf(path));
    return kind === undefined ? usual : { ...usual, kind, split: null };
  });
}

/** Gives back what went wrong, if anything. @param {Project} project */
export async function adoptNetwork({ network, pictures }) {
  if (!network) return "";
  try {
    // The same pictures give the same reader again, and then it can be tested as well.
    const again = isReader(network) && pictures.length > 0;
    await openNetwork("the project’s network", network, { ofProject: true, show: !again });
    if (again) encoder.set(network.encoder);
    return "";
  } catch (error) {
    return ` Its network could not be opened: ${/** @type {Error} */ (error).message}`;
  }
}
