// The shapes that scripts pass around. Only the type checker reads this file.

type Signal<T> = import("./core/signals.js").Signal<T>;
type Job<T> = import("./core/signals.js").Job<T>;
type Setting<T> = import("./core/settings.js").Setting<T>;
type NumberSetting = Setting<number> & { min: number; max: number; step: number };
type Figure = import("./ui/figure.js").LiveFigure;
type Signals<T extends unknown[]> = [...{ [K in keyof T]: Signal<T[K]> }];
/** A job's value is undefined until its first run, and no follower runs before that. */
type Values<T extends unknown[]> = { [K in keyof T]: Exclude<T[K], undefined> };

type Child = Node | string | number | null | undefined | false | Child[];
type Attributes = Record<string, unknown>;
type Pair = [number, number];
/** Null where a value is undefined, such as the cosine of a zero vector. */
type Real = number | null;
type Point = number[] | null;

// Charts

type Axis = {
  label?: string;
  domain?: number[];
  /** Categories at 0, 1, 2… in place of a domain. */
  names?: string[];
  ticks?: number[];
  format?: (value: number) => string;
};
type Scales = { x: (value: number) => number; y: (value: number) => number; box: number[] };
type Mark = (scales: Scales) => Child;
type KindStyle = { colour: string; path: string; hollow: boolean };
type Projector = (point: number[]) => number[];
type Scene = {
  points: Point[];
  styles: KindStyle[];
  /** The chosen picture's place, and the dots that it is linked to. */
  chosen?: Point;
  links?: number[];
  /** Never turn to follow the chosen picture. */
  steady?: boolean;
  thumbnails?: Map<number, number[]>;
};

// Digits

type Strokes = Pair[][];
type DigitSource = { strokes: Strokes } | { example: number } | { bitmap: number[] };
type Digit = {
  bitmap: number[];
  counts: number[];
  empty: boolean;
  example?: number;
  label?: number;
};
type Reading = { digit: number; scores: number[]; probabilities: number[]; point: number[] };
type CurrentReading = Reading & Digit;
type Stored = { weights: number[][]; biases: number[] };

// Pictures and networks

type Recipe = Record<string, number | boolean | string | number[] | string[] | null>;
type NetworkFile = {
  format: number;
  kinds: string[];
  preparation: { side: number; standardise: boolean; paper?: Paper | null; extent?: Real };
  trained_on: "shapes" | "collection" | "digits";
  fingerprints?: object;
  recipe: Recipe;
  weights: Record<`${"conv1" | "conv2"}`, number[][][][]> &
    Record<"vector" | "scores", number[][]> &
    Record<`${"conv1" | "conv2" | "vector" | "scores"}_bias`, number[]>;
};
type Network = Recipe | NetworkFile | "digit-reader";
type MadeShape = Record<string, string | number | boolean>;
type Picture = string | number[] | MadeShape;
type Labelled = { pictures: number[][]; labels: string[] };
type Paper = "light" | "dark";
type Collection = Named & { skipped: { name: string; reason: string }[] };

type Comparison = {
  found: number;
  nearest: Real[];
  confusion: number[][];
  within: Real;
  across: Real;
  gap: Real;
};
type Gathering = { found: number; nearest: Real[]; neighbours: number[]; cosines: Real[][] };
/** `count` pictures are held out. `kinds` and `labels` go on to cover the withheld ones. */
type Outline = { count: number; kinds: string[]; taught: string[]; labels: number[] };
type Study = Outline & {
  accuracy: Real;
  named: number[];
  confusion: number[][] | null;
  rulers: Record<string, Comparison>;
  untrained: { accuracy: Real; rulers: Record<string, Comparison> };
  withheld: {
    count: number;
    named: number[];
    confidence: number;
    rulers: Record<string, Gathering>;
  } | null;
  lengths: { ceiling: Real; mean: number; saturated: number; zeros: number; correlation: Real };
  cost: {
    multiplications: Record<string, number>;
    pixels: number;
    width: number;
    repaid_after: Real;
  };
};

/** A network with the pictures that it is measured on, numbered held-out first, then withheld. */
type Experiment<Known = Outline> = {
  network: Network;
  study: Known;
  /** What to send as `among`; undefined means the network's own held-out shapes. */
  among: (withWithheld?: boolean) => unknown;
  /** What to send as `pictures` for all of them, and for the withheld ones. */
  heldOut: string | number[][];
  withheld: string | number[][];
  styles: KindStyle[];
  picture: (index: number) => Picture;
  name: (index: number) => string;
  pixels: (indices: number[]) => Promise<number[][]>;
};
type Measured = Experiment<Study>;
/** A supplied picture's number, or one of the learner's own. */
type Slot = number | "made" | "painted";
type Chosen = { picture: Picture; pixels: number[]; name: string; index?: number; kind?: string };

type Found = { path: string; file: Blob };
type Source = "shapes" | "digits" | "own";
type Side = "train" | "test" | null;
type Named = Labelled & { names: string[]; splits?: Side[] };
/** Which pictures to train on, and how. */
type Plan = {
  source: Source;
  recipe: Recipe;
  /** Tells whether a collection has changed since. */
  pictures?: string;
  /** How many lines had come, if the run was stopped. */
  lines?: number;
};
type Run = {
  plan: Plan;
  lines: Line[];
  state: "running" | "stopped" | "failed" | "finished";
  body?: object;
  otherPictures?: boolean;
};
/** Someone's own pictures, as the browser keeps them. A kind may still be empty. */
type Kept = Collection & { format: number; kinds: string[] };

type Measurements = Record<string, number>;
type Line = {
  seed: number;
  epoch: number;
  loss: number;
  held_out_loss: number;
  accuracy: number;
  training_accuracy: number;
  points: Real[][];
  placed?: Real[][];
  measurements?: Measurements;
  claims?: Record<string, boolean | null>;
  diverged?: boolean;
  detail?: string;
  recipe: Recipe;
  kinds: string[];
  labels: number[];
  split?: Record<"training" | "held_out" | "withheld", number[]>;
  last?: boolean;
  network?: NetworkFile;
  study?: Study;
  vectors?: number[][];
};

// The API, by path

type Answers = {
  "digits/read": Reading;
  "digits/read-many": { digits: number[]; scores: number[][]; probabilities: number[][] };
  "digits/marks": {
    right: number;
    count: number;
    labels: number[];
    answers: number[];
    confusion: number[][];
  };
  "digits/learn": Stored & {
    step: { label: number; point: number[]; probabilities: number[]; errors: number[] } | null;
    right: number[];
    count: number;
  };
  "digits/weights": Stored;
  "digits/examples": { labels: number[]; counts: number[][] };
  [example: `digits/examples/${number}`]: { label: number; counts: number[]; bitmap: number[][] };
  "digits/from-image": { bitmap: number[][]; counts: number[] };
  pictures: { pictures: number[][][] };
  vectors: {
    kinds: string[];
    vectors: number[][];
    lengths: number[];
    probabilities: number[][];
    named: string[];
  };
  "cosine-grid": Record<
    "cosines" | "pixel_distances" | "pixel_cosines" | "centred_cosines",
    Real[][]
  >;
  sphere: { points: Point[]; labels: string[]; kept: Real; placed: Point[] };
  neighbours: Record<"by_vector" | "by_pixels" | "cosines" | "distances", number[][]> & {
    vector_labels: string[][];
    pixel_labels: string[][];
    kinds: string[];
    kind_cosines: Real[][];
  };
  "brightness-sweep": {
    factors: number[];
    cosines: Real[][];
    to_black: Real[][];
    named: string[][];
    confidence: number[][];
  };
  "feature-maps": Record<"conv1" | "pool1" | "conv2" | "pool2", number[][][][]>;
  "cosine-spread": { within: number[]; across: number[]; mean_within: Real; mean_across: Real };
  agreement: { cosine: Real; same_picture: number; same_kind: number; nearest: Real[][] };
  network: NetworkFile;
  study: Study;
  "fresh-shapes": { accuracy: number[]; found: number[]; count: number };
  claims: {
    claims: Record<string, { text: string; above: string[][]; holds: boolean[] }>;
    titles: Record<string, string>;
    measurements: Record<string, number[]>;
  };
  recipes: Record<"shapes" | "collection", Recipe>;
  [collection: `collections?${string}`]: Pick<Collection, "skipped"> & {
    pictures: number[][][];
    paths: string[];
    tables: object[];
    notes: string[];
  };
  layout: Omit<Collection, "pictures"> & { kept: number[]; layout: string };
  split: { network: NetworkFile; split: Line["split"] | null };
};
type Ask = <P extends keyof Answers>(path: P, body?: object) => Promise<Answers[P]>;
type Call = { path: string; body?: object; answer: unknown };
