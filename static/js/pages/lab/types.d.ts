// The shapes that the lab's scripts pass around. Only the type checker reads this file.

// The collection

/** What can change about a picture. Frames of one hold of the button share a `recording`. */
type Entry = {
  /** They sort in the order of arrival. */
  id: string;
  name: string;
  /** Empty for a picture that has none yet. */
  kind: string;
  split: Side;
  recording: string | null;
  /** The same for pictures with the same grey pixels. */
  hash: string;
};
/** What never changes. `image` is a data: URL; the first release kept none. */
type Content = { image: string | null; grey: number[]; suits: "photo" | "small" };
/** A kind may still be empty. */
type Index = { format: 2; kinds: string[]; entries: Entry[] };
type Kept = Entry & Content;
/** What the first release stored. */
type Released = Named & { kinds: string[] };
/** A picture that has been read, and has not joined the collection yet. */
type Incoming = Omit<Kept, "id" | "hash"> & { vectors: Packed };
type Skipped = Api["layout"]["skipped"];
/** How some files were read. */
type Batch = { pictures: Incoming[]; layout: string; skipped: Skipped; project?: Project | null };
type Project = { kinds?: unknown; network?: AnyFile; pictures: SavedPicture[] };
/** The server vouches for the first three only. */
type SavedPicture = {
  path: string;
  label: string;
  name: string;
  greyOnly?: boolean;
} & Partial<Incoming>;
type Arrival =
  | { state: "reading"; done: number; total: number; latest: Incoming[]; stop: () => void }
  | { state: "waiting"; batch: Batch; note: string }
  | { state: "added"; batch: Batch; note: string }
  | { state: "failed"; note: string; retry: () => void };

// Encoders and networks

type Part = "colours" | "mobilenet" | "dinov2";
type Frozen = Part | "photo";
type Encoder = Frozen | "small";
/** A picture's vectors, as the server packs them. */
type Packed = Partial<Record<Part, string>>;
type Vector = ArrayLike<number>;
type Fit = Api["readers"];
type ReaderFile = NonNullable<Fit["network"]>;
type AnyFile = NetworkFile | ReaderFile;
type Opened = { name: string; file: AnyFile; source: Source; ofProject?: boolean };
/** Work that the page does by itself. */
type Task = { words: string; done: number; total: number; unit?: "bytes" };
type Trouble = { message: string; retry?: () => void };

/** Any picture that the lab draws: someone's own, a shape or a digit. */
type Item = { id: string; name: string; kind: string; grey: number[]; image?: string | null };
type Tried = { picture: Item } | { strokes: Strokes } | { frame: Blob };
type Score = { right: number; tested: number; accuracy: number; chance: number; pixels: number };

/** A network of any sort with its pictures, which is all that the workbench knows of it. */
type Model = {
  encoder: Encoder;
  source: Source;
  /** Which network it is, in words. */
  origin: string;
  /** Null while there are too few kinds. */
  file: AnyFile | null;
  styleOf: (kind: string) => KindStyle;
  /** The next five are by picture. */
  items: Item[];
  points: Point[];
  sets: string[];
  /** What it was called without having been learned from; null if it was not tested. */
  named: (string | null)[];
  vectors: () => Vector[];
  /** For exports: the name that it gives every picture, and their places on the file's own sphere. */
  exact?: { named: string[]; points: Point[] };
  score: Score | null;
  /** Each picture was hidden in turn to test it, and then it learned from them all. */
  byFolds?: boolean;
  verdict: string;
  advice: string | null;
  read: (tried: Tried) => Promise<Read>;
};
type Read = {
  /** The probability of each of the file's kinds. */
  shares: number[];
  place: Point;
  nearest: { index: number; cosine: number }[];
  /** Undefined where an older file has no record of what it was taught. */
  unlike?: boolean;
  /** The server had time only for the quicker encoder. */
  crowded?: boolean;
  /** The grey pixels that the small network was given. */
  seen?: number[];
  /** The file that a frozen encoder was given, for a drawing or a frame. */
  image?: Blob;
};
type Answer = Read & { model: Model; tried: Tried };

/** Pictures as a training takes them, with the items that they came from. */
type Examples = Named & { items: Item[] };
type Run = {
  plan: Plan;
  lines: Line[];
  state: "running" | "stopped" | "failed" | "finished";
  /** Tells it from a run with any other settings. */
  description: string;
  body?: object;
  examples?: Examples;
  /** The whole collection, when it began. */
  collection?: Kept[];
  otherPictures?: boolean;
};
/** A small network with what is known of it. With no `study` it can only be tried. */
type Outcome = {
  origin: string;
  source: Source;
  file: NetworkFile;
  study?: Study;
  examples?: Examples;
  split?: Line["split"];
  run?: Run;
  /** What to say of an opened file. */
  note?: string;
};

/** A card follows its kind when that is renamed. */
type KindCard = HTMLElement & { kind: string };
/** Pictures with their places, for the sphere to draw. */
type Placed = Pick<Model, "items" | "points" | "styleOf">;
