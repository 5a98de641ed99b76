// Nudging boxes apart inside a circle. They grow from nothing and shove each other as they do, like
// bubbles, so each ends among the same neighbours that it began with.

import { range, sum } from "../core/numbers.js";

const STEPS = 70;
const GROWING = 40; // of those steps; the rest settle
const MOMENTUM = 0.75; // carries a shove across a large crowd in a few steps
const PULL = 0.02; // towards where a box began, which keeps a crowd compact
const GOLDEN_ANGLE = 2.4;
const A_FRAME = 4; // milliseconds that packing may take of one

/**
 * A box with well-rounded corners, by its middle. One that is `rigid` never gives up any size.
 * @typedef {{ x: number, y: number, width: number, height: number, rigid?: boolean }} Box
 */

/** 1 where they touch, and less where they overlap. Fourth powers round the corners. @param {Box} a @param {Box} b */
function separation(a, b) {
  const across = (2 * (b.x - a.x)) / (a.width + b.width);
  const down = (2 * (b.y - a.y)) / (a.height + b.height);
  return Math.sqrt(Math.sqrt(across * across * across * across + down * down * down * down));
}

/**
 * Visits the pairs that share a cell of a grid, as no others can overlap.
 * @param {Box[]} boxes @param {number} size @param {number} across How many cells.
 * @param {(a: Box, b: Box) => void} visit
 */
function eachClosePair(boxes, size, across, visit) {
  /** @type {Box[][]} */
  const cells = new Array(across * across);
  /** @param {number} along */
  const cellOf = (along) => Math.max(0, Math.min(Math.floor((across * along) / size), across - 1));
  for (const box of boxes) {
    const left = cellOf(box.x - box.width / 2);
    const right = cellOf(box.x + box.width / 2);
    const bottom = cellOf(box.y + box.height / 2);
    for (let row = cellOf(box.y - box.height / 2); row <= bottom; row++) {
      for (let n = row * across + left; n <= row * across + right; n++) {
        cells[n] ??= [];
        for (const other of cells[n]) visit(box, other);
        cells[n].push(box);
      }
    }
  }
}

/** The larger box moves less. @param {Box} a @param {Box} b */
function shove(a, b) {
  const apart = separation(a, b);
  if (apart >= 1 || !apart) return;
  const x = (b.x - a.x) * (1 / apart - 1);
  const y = (b.y - a.y) * (1 / apart - 1);
  const share = b.width / (a.width + b.width);
  a.x -= share * x;
  a.y -= share * y;
  b.x += (1 - share) * x;
  b.y += (1 - share) * y;
}

/** Whatever overlap the shoving has left. @param {Box} a @param {Box} b */
function shrink(a, b) {
  for (let tries = 0; tries < 60 && separation(a, b) < 1; tries++) {
    for (const box of [a, b]) if (!box.rigid) box.width = box.height *= 0.96;
  }
}

/** @param {Box} box @param {number} size */
function keepInside(box, size) {
  const x = box.x - size / 2;
  const y = box.y - size / 2;
  const reach = Math.sqrt(x * x + y * y);
  const extent = (Math.abs(x) * box.width + Math.abs(y) * box.height) / 2 / reach;
  const over = 1 - (0.495 * size - extent) / reach;
  if (!(over > 0)) return;
  box.x -= over * x;
  box.y -= over * y;
}

/**
 * The same boxes, none overlapping another, in the circle that fills a square of this size.
 * It pauses after each step, so that a large crowd can be packed over several frames.
 * @param {Box[]} wanted @param {number} size @returns {Generator<void, Box[]>}
 */
function* packing(wanted, size) {
  // Boxes in the very same place need a direction to part in.
  const boxes = wanted.map(({ x, y, width, height, rigid = false }, n) => {
    const [left, top] = [x + Math.cos(GOLDEN_ANGLE * n) / 2, y + Math.sin(GOLDEN_ANGLE * n) / 2];
    return { x: left, y: top, lastX: left, lastY: top, width, height, rigid };
  });
  const across = Math.ceil((0.7 * size * boxes.length) / sum(boxes.map(({ width }) => width))) || 1;
  for (const step of range(STEPS)) {
    const grown = Math.min((step + 1) / GROWING, 1);
    const pull = PULL * Math.max(0, 1 - step / (STEPS - 10));
    boxes.forEach((box, n) => {
      const { x, y } = box;
      box.x += MOMENTUM * (x - box.lastX) + pull * (wanted[n].x - x);
      box.y += MOMENTUM * (y - box.lastY) + pull * (wanted[n].y - y);
      box.lastX = x;
      box.lastY = y;
      box.width = grown * wanted[n].width;
      box.height = grown * wanted[n].height;
    });
    eachClosePair(boxes, size, across, shove);
    for (const box of boxes) keepInside(box, size);
    yield;
  }
  eachClosePair(boxes, size, across, shrink);
  return boxes;
}

/** @param {(Box | null)[]} a @param {(Box | null)[]} b */
const areSame = (a, b) =>
  a.length === b.length &&
  a.every((box, n) => box?.x === b[n]?.x && box?.y === b[n]?.y && box?.width === b[n]?.width);

/**
 * Keeps moving boxes packed. Until a packing has caught up with them, each keeps the nudge that the
 * last one gave it, so that no frame waits for a whole packing.
 */
export class Packer {
  /** The last packing that ended. @type {{ wanted: (Box | null)[], packed: (Box | null)[] }} */
  #done = { wanted: [], packed: [] };
  /** @type {{ wanted: (Box | null)[], steps: Generator<void, Box[]> }?} */
  #underWay = null;
  /** Whether the last answer was only a stand-in, so that it should be asked again. */
  isBehind = false;

  /**
   * @param {(Box | null)[]} wanted @param {number} size
   * @param {boolean} afresh These are other boxes than last time, so no nudge suits them.
   */
  pack(wanted, size, afresh) {
    const isNew = afresh || wanted.length !== this.#done.wanted.length;
    if (isNew || areSame(wanted, this.#done.wanted)) this.#underWay = null;
    if (!areSame(wanted, this.#done.wanted))
      this.#work(wanted, size, performance.now() + (isNew ? Infinity : A_FRAME));
    const { wanted: before, packed } = this.#done;
    this.isBehind = !areSame(wanted, before);
    return this.isBehind ? wanted.map((box, n) => nudged(box, before[n], packed[n], size)) : packed;
  }

  /** @param {(Box | null)[]} latest @param {number} size @param {number} until */
  #work(latest, size, until) {
    const present = latest.filter((box) => box !== null);
    this.#underWay ??= { wanted: latest, steps: packing(present, size) };
    const { wanted, steps } = this.#underWay;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (!step.done) return;
    const moved = step.value.values();
    this.#done = { wanted, packed: wanted.map((box) => (box && moved.next().value) ?? null) };
    this.#underWay = null;
  }
}

/** A box, moved and scaled as `before` was to make `after`. @param {Box?} box @param {Box?} before @param {Box?} after @param {number} size */
function nudged(box, before, after, size) {
  if (!box || !before || !after) return box;
  const scale = after.width / before.width;
  const moved = {
    x: box.x + after.x - before.x,
    y: box.y + after.y - before.y,
    width: scale * box.width,
    height: scale * box.height,
  };
  keepInside(moved, size);
  return moved;
}
