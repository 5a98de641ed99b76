// A linear reader on a frozen encoder. It is fitted again whenever the pictures change.

import { ask } from "../../../core/api.js";
import { counted, whole } from "../../../core/numbers.js";
import { Signal } from "../../../core/signals.js";
import { fileOf } from "../collection/pictures.js";
import { collection, packed } from "../collection/store.js";
import { inBackground } from "./background.js";
import { embed, embedded, fillIn, fitting, sidesOf } from "./embedding.js";
import { active, model, ownStyles, readerModel } from "./model.js";
import { inUse, isReader } from "./opened.js";
import { classify, covers, nearestTo, PARTS, placeOn, vectorOf } from "./vectors.js";

/** Each encoder, after the quicker ones that stand in until its vectors have come. @type {Record<Encoder, Frozen[]>} */
const STAGES = {
  small: ["colours"],
  colours: ["colours"],
  mobilenet: ["colours", "mobilenet"],
  dinov2: ["colours", "dinov2"],
  photo: ["colours", "mobilenet", "photo"],
};
const ORIGINS = {
  colours: "the pixels",
  mobilenet: "MobileNet",
  dinov2: "DINOv2",
  photo: "MobileNet and DINOv2",
};

/** The server's limit. The small network takes more. */
export const MOST_PICTURES = 5000;

export const fitTrouble = new Signal(/** @type {Trouble?} */ (null));

/** @param {Kept[]} pictures @param {Frozen} encoder */
const covered = (pictures, encoder) => pictures.filter(({ id }) => covers(packed.get(id), encoder));

/** A few new pictures wait for their vectors, and do not send the rest back a stage. @param {Kept[]} pictures @param {Encoder} wanted */
const stageFor = (pictures, wanted) =>
  STAGES[wanted].findLast((stage) => {
    const share = covered(pictures, stage).length / pictures.length;
    return share === 1 || (share >= 0.5 && stage === readerModel.value?.encoder);
  });

/** What to post to /readers. @param {Kept[]} pictures @param {Frozen} encoder */
function readerBody(pictures, encoder) {
  const parts = new Set(/** @type {Part[]} */ (["colours", ...PARTS[encoder]]));
  const lists = [...parts].map((part) => [part, pictures.map(({ id }) => packed.get(id)?.[part])]);
  return {
    encoder,
    vectors: Object.fromEntries(lists),
    labels: pictures.map(({ kind }) => kind),
    recordings: pictures.map(({ recording }) => recording),
    splits: pictures.map(({ split }) => split),
  };
}

/** For the small network, which takes its baseline and any recordings' sides from it. @param {Kept[]} pictures */
export async function fitToPixels(pictures) {
  await fillIn(pictures, "colours");
  return ask("readers", readerBody(pictures, "colours"));
}

/** @param {Kept[]} items @param {Frozen} encoder @param {ReaderFile?} file @param {ReaderFile?} [quick] */
function reading(items, encoder, file, quick) {
  /** @param {Frozen} by */
  const vectors = (by = encoder) => items.map(({ id }) => vectorOf(packed.get(id) ?? {}, by));

  /** @param {Tried} tried */
  async function imageOf(tried) {
    if ("frame" in tried) return tried.frame;
    if ("picture" in tried) return fileOf(tried.picture);
    const { drawnFile, paperOf } = await import("./drawings.js");
    return drawnFile(tried.strokes, paperOf(items));
  }

  /** @param {Tried} tried @returns {Promise<Read>} */
  async function read(tried) {
    const [image, known] = [
      await imageOf(tried),
      "picture" in tried && packed.get(tried.picture.id),
    ];
    const made =
      known && covers(known, encoder)
        ? { encoder, vectors: [known] }
        : await embed([image], encoder, "frame" in tried && Boolean(quick));
    const [vector, crowded] = [vectorOf(made.vectors[0], made.encoder), made.encoder !== encoder];
    const reader = /** @type {ReaderFile} */ (crowded ? quick : file);
    const itself = "picture" in tried ? items.findIndex(({ id }) => id === tried.picture.id) : -1;
    const nearest = nearestTo(vectors(made.encoder), vector, itself);
    const place = placeOn(reader.sphere, vector);
    return { ...classify(reader, vector), place, nearest, crowded, image };
  }
  const styleOf = ownStyles(file?.kinds);
  return { encoder, source: /** @type {Source} */ ("own"), items, file, styleOf, vectors, read };
}

/** @param {Pick<Fit, keyof Score>} test */
const scoreIn = ({ right, tested, accuracy, chance, pixels }) =>
  /** @type {Score} */ ({ right, tested, accuracy, chance, pixels });

/** What a score leaves out. @param {Fit} fit @param {number} awaited Test pictures with no vectors yet. */
function caveat({ tested, method }, awaited) {
  if (!awaited) return "";
  const from =
    tested && method === "folds" ? " That is from hiding training pictures in turn." : "";
  return `${from} It has yet to see ${counted(awaited, "test picture")}.`;
}

/**
 * @param {Kept[]} items @param {Frozen} encoder @param {boolean} test @param {number} awaited
 * @returns {Promise<Model>}
 */
async function fitted(items, encoder, test, awaited) {
  const before = model.value;
  const places = new Map(before?.items.map(({ id }, n) => [id, before.points[n]]));
  const previous = items.map(({ id }) => places.get(id) ?? null);
  const fit = await ask("readers", { ...readerBody(items, encoder), previous, test });
  return {
    ...reading(items, encoder, fit.network, fit.quick),
    origin: `the network that you taught, built on ${ORIGINS[encoder]}`,
    points: fit.points.map((point) => (point?.[0] == null ? null : /** @type {Point} */ (point))),
    sets: items.map(({ kind }, n) => {
      if (fit.method === "given" && fit.splits[n] === "test") return "held-out";
      return kind ? "training" : "no kind";
    }),
    named: fit.named,
    byFolds: fit.method === "folds",
    score: fit.tested ? scoreIn(fit) : null,
    verdict: fit.verdict + caveat(fit, awaited),
    advice: fit.advice,
  };
}

/** A file, tested on the pictures here that it never saw. @param {string} name @param {ReaderFile} file @param {Kept[]} items @returns {Promise<Model>} */
async function reopened(name, file, items) {
  const base = reading(items, file.encoder, file);
  const { vectors, labels, recordings } = readerBody(items, file.encoder);
  const test =
    items.length > 0 && items.length <= MOST_PICTURES
      ? await ask("readers/test", { network: file, vectors, labels, recordings })
      : null;
  const seen = test?.seen.filter(Boolean).length;
  return {
    ...base,
    origin: name,
    points: base.vectors().map((vector) => placeOn(file.sphere, vector)),
    sets: items.map((_, n) =>
      test?.seen[n] ? "training" : test?.named[n] ? "held-out" : "unused",
    ),
    named: test?.named ?? items.map(() => null),
    score: test?.tested ? scoreIn(test) : null,
    verdict: `Opened ${name}. ${test?.verdict ?? "Try it on a new picture."}`,
    advice: [
      `It knows ${file.kinds.join(", ")}.`,
      seen ? `Not tested, as taught or too like one that was: ${counted(seen, "picture")}.` : [],
      test?.tested ? [] : "To test it, add other pictures under those names.",
    ]
      .flat()
      .join(" "),
  };
}

/** @type {unknown[]} */
let last = [];

inBackground(
  [collection, active, inUse, embedded],
  async ([{ kinds, pictures }, wanted, given]) => {
    if (given && isReader(given.file)) {
      last = [];
      return readerModel.set(
        await reopened(given.name, given.file, covered(pictures, given.file.encoder)),
      );
    }
    const isTooMany = pictures.length > MOST_PICTURES;
    if (isTooMany && wanted !== "small")
      throw new Error(`Only the small network takes more than ${whole(MOST_PICTURES)} pictures.`);
    const sides = sidesOf(pictures);
    const stage = isTooMany ? undefined : stageFor(sides.teach, wanted);
    // Pixels leave out the test pictures too if the next stage will, so that none comes and goes.
    const isPrelude = stage === "colours" && STAGES[wanted].length > 1;
    const items = stage ? covered(isPrelude ? sides.teach : pictures, stage) : [];
    // Standing in for the small network, it shows no score, and its test would delay the training.
    const test = wanted !== "small";
    const now = [pictures, stage, items.length, test];
    if (now.some((value, n) => value !== last[n])) {
      const present = new Set(items);
      const awaited = sides.test.filter((each) => !present.has(each)).length;
      fitting.set(true);
      try {
        readerModel.set(stage ? await fitted(items, stage, test, awaited) : null);
      } finally {
        fitting.set(false);
      }
    } else if (readerModel.value && kinds !== last.at(-1)) {
      readerModel.set({ ...readerModel.value, styleOf: ownStyles() });
    }
    last = [...now, kinds];
  },
  fitTrouble,
);
