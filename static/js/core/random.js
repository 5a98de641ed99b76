// Seeded random numbers, so that a link shows the same "random" picture to everyone.

/** Numbers from 0 up to 1, by a linear congruential generator. @param {number} seed */
export function random(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** @template T @param {T[]} items @param {() => number} next */
export function shuffled(items, next) {
  const keyed = items.map((item) => ({ item, key: next() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
