// The shapes that the viewer's scripts pass around. Only the type checker reads this file.

type ExploredLine = Api["explorations"];
/** The lines so far, as one. The first line's fields are always there. */
type Space = Omit<ExploredLine, "sphere" | "map" | "cosines"> &
  Required<Pick<ExploredLine, "source" | "width" | "names" | "labels" | "kinds" | "notes">> & {
    sphere: Point[];
    map?: Point[];
    cosines?: number[][];
  };
/** What a person has done: new labels, and answers to “Look twice”, both by the items' keys. */
type Edits = { labels: Record<string, string>; answers: Record<string, "copy" | "dismissed"> };
type Selected = { rows: number[]; title: string; isSearch?: boolean; isKept?: boolean };
/** An item, or a new picture with no row, and its neighbours. */
type Focus = { row: number; near: number[]; cosines: number[] };
type ViewName = "sphere" | "map" | "grid";
type Session = import("./session.js").Session;
/** Where the viewer is shown. It keeps the state, and may have its own way to change the items. */
type Host = {
  view: Signal<ViewName>;
  angles: Signal<number[]>;
  /** The map's middle, x and y, and its zoom. */
  camera: Signal<number[]>;
  edits: Signal<Edits>;
  keyOf?: (row: number) => string;
  styleOf?: (kind: string) => KindStyle;
  relabel?: (rows: number[], label: string) => unknown;
  remove?: (row: number) => unknown;
};
