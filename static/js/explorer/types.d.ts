// The shapes that the viewer's scripts pass around. Only the type checker reads this file.

type ExploredLine = Api["explorations"];
/** The lines so far, as one. The first line's fields are always there. */
type Space = Omit<ExploredLine, "sphere" | "map" | "cosines"> &
  Required<
    Pick<ExploredLine, "source" | "width" | "names" | "keys" | "labels" | "kinds" | "notes">
  > & {
    sphere: Point[];
    map?: Point[];
    cosines?: number[][];
  };
/** By "key=its first label" a new label, and by "key" or "key key" an answer to “Look twice”. */
type Edits = Record<string, string | undefined>;
type Selected = {
  rows: number[];
  title: string;
  /** The region that was drawn on the map. */
  outline?: number[][];
  isSearch?: boolean;
  isKept?: boolean;
};
/** An item, or a new picture whose row is −1, and its neighbours. */
type Focus = {
  row: number;
  near: number[];
  cosines: number[];
  name?: string;
  place?: Point;
  picture?: string | null;
};
type ViewName = "sphere" | "map" | "grid";
type Exploration = import("./exploration.js").Exploration;
/** Where the viewer is shown. It keeps the state, and may have its own way to change the items. */
type Host = {
  view: Signal<ViewName>;
  angles: Signal<number[]>;
  /** The map's middle, x and y, and its zoom. */
  camera: Signal<number[]>;
  /** Finds a new picture's neighbours, or says where that can be done. */
  search?: ((file: File) => Promise<unknown>) | string;
  styleOf?: (kind: string) => KindStyle;
  relabel?: (rows: number[], label: string) => unknown;
  remove?: (row: number) => unknown;
};
