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
  const recorded = new Set(project.pictures.map(({ path }) => read.get(path)?.grey));
  const others = plain.pictures.filter(({ grey }) => !recorded.has(grey));
  const pictures = project.pictures.flatMap((saved) => {
    const picture = read.get(saved.path);
    if (!picture) return [];
    const { label: kind, name, split, recording, grey, greyOnly } = saved;
    return {
      ...{ kind, name, image: greyOnly ? null : picture.image },
      suits: saved.suits === "photo" || saved.suits === "small" ? saved.suits : picture.suits,
      grey: grey?.length === 256 && grey.every?.(Number.isFinite) ? grey : picture.grey,
      split: split === "train" || split === "test" ? split : null,
      recording: isText(recording) ? recording : null,
      vectors: { ...picture.vectors, ...soundOf(saved.vectors) },
    };
  });
  return {
    pictures: [...pictures, ...others],
    project,
    skipped,
    layout: "This is a saved project.",
  };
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
