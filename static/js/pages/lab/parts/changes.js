// For parts that are asked to redraw many times a second, mostly as they were.

/** Gives a function that says whether its argument differs from the last that it was given. */
export function changes() {
  let last = "";
  /** @param {unknown} value */
  return (value) => {
    const before = last;
    last = JSON.stringify(value);
    return last !== before;
  };
}
