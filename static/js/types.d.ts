// The shapes that scripts pass around. Only the type checker reads this file.

type Signal<T> = import("./core/signals.js").Signal<T>;
type Job<T> = import("./core/signals.js").Job<T>;
type Setting<T> = import("./core/settings.js").Setting<T>;
type NumberSetting = Setting<number> & { min: number; max: number; step: number };
type Figure = import("./ui/figure.js").LiveFigure;
type Pointer = ReturnType<typeof import("./state/pointing.js").pointing>;
type Overlay = import("./draw/wired.js").Overlay;

type Signals<T extends unknown[]> = [...{ [K in keyof T]: Signal<T[K]> }];
/** A job's value is undefined until its first run, and no follower runs before that. */
type Values<T extends unknown[]> = { [K in keyof T]: Exclude<T[K], undefined> };

/** What the server answers, by path. `make lint` makes api.d.ts from the server's own schema. */
type Api = import("./api").Answers;
/** With those fields that are always there in the way that the pages ask. */
type Given<T, K extends keyof T> = Omit<Required<T>, K> & { [F in K]-?: NonNullable<T[F]> };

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
type KindStyle = { colour: string; path: string; hollow: boolean; name?: string };
type Stamp = {
  canvas: HTMLCanvasElement;
  pen: CanvasRenderingContext2D;
  side: number;
  inks?: Uint32Array;
};
/** Grey levels, or an image that has loaded. It is framed once, so a changed picture must be a new object. */
type Thumbnail = number[] | ImageBitmap | HTMLCanvasElement | HTMLImageElement;
type Projector = (point: number[]) => number[];
type Scene = {
  points: Point[];
  styles: KindStyle[];
  /** The chosen picture's place, and the dots that it is linked to. */
  chosen?: Point;
  links?: number[];
  /** Dim all but those. */
  faded?: boolean;
  /** Never turn to follow the chosen picture. */
  steady?: boolean;
  /** Pictures by dot. As many are shown as have room. */
  thumbnails?: Map<number, Thumbnail>;
  /** Their side, in CSS pixels. */
  thumbnailSize?: number;
  /** The chosen picture's own pixels, to draw in its place. */
  picture?: Thumbnail;
  /** Draw dots as their kinds' names, for names of one character. */
  glyphs?: boolean;
  /** Moves the dots from where they were projected, and draws pictures in their stead. */
  mosaic?: (
    drawn: Point[],
    size: number,
    labels: { box: number[]; style: KindStyle }[],
    marked: Point,
  ) => {
    drawn: Point[];
    sides: number[];
    side?: number;
    marked: Point;
    dots: Point[];
    paint: (pen: CanvasRenderingContext2D) => void;
  };
  /** False leaves the clusters unlabelled, and "centred" ones are for a mosaic to move. */
  labels?: boolean | "centred";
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
type Reading = Api["digits/read"];
type CurrentReading = Reading & Digit;
type Stored = Api["digits/weights"];
/** One dense layer. */
type Neurons = Api["dense/read"]["layers"][number];
type Pattern = { points: number[][]; labels: number[] };

// Pictures and networks

type Recipe = Record<string, number | boolean | string | number[] | string[] | null>;
type NetworkFile = Exclude<Api["network"], { format: 3 }>;
type Network = Recipe | NetworkFile | "digit-reader";
type MadeShape = Record<string, string | number | boolean>;
type Picture = string | number[] | MadeShape;
type Labelled = { pictures: number[][]; labels: string[] };
type Paper = NonNullable<NetworkFile["preparation"]["paper"]>;

type Comparison = Given<Api["study"]["rulers"][string], "found">;

/** `count` pictures are held out. `kinds` and `labels` go on to cover the withheld ones. */
type Outline = { count: number; kinds: string[]; taught: string[]; labels: number[] };
/** Of a network, on pictures that all have a kind. */
type Study = Outline &
  Omit<
    Given<Api["study"], "named" | "cost">,
    keyof Outline | "rulers" | "untrained" | "withheld"
  > & {
    rulers: Record<string, Comparison>;
    untrained: { accuracy: Real; rulers: Record<string, Comparison> };
    withheld: Given<NonNullable<Api["study"]["withheld"]>, "named" | "confidence"> | null;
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
type Side = Api["layout"]["splits"][number];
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

type Measurements = Record<string, number>;
type Progress =
  "seed" | "epoch" | "loss" | "held_out_loss" | "accuracy" | "training_accuracy" | "points";
type Line = Omit<Api["trainings"], "study" | "recipe"> &
  Pick<Required<Api["trainings"]>, Progress | "kinds" | "labels"> & {
    recipe: Recipe;
    study?: Study;
  };

// The API, by path

type Narrowed = {
  [example: `digits/examples/${number}`]: Api["digits/examples/{n}"];
  [neuron: `digits/neurons/${string}`]: Api["digits/neurons/{layer}/{n}"];
  [batch: `collections?${string}`]: Extract<Api["collections"], { paths: unknown }>;
  [packed: `embeddings/packed?${string}`]: Api["embeddings/packed"];
  neighbours: Given<Api["neighbours"], "by_pixels" | "pixel_labels" | "distances">;
  study: Study;
  network: NetworkFile;
};
type Answers = Omit<Api, keyof Narrowed> & Narrowed;
type CallApi = <P extends keyof Answers>(path: P, body?: object) => Promise<Answers[P]>;
type Call = { path: string; body?: object; answer: unknown };
