// Small notes that the browser keeps. It may refuse, as in a framed page, and nothing then breaks.

/** @param {"localStorage" | "sessionStorage"} where @param {string} name */
export function recall(where, name) {
  try {
    return JSON.parse(window[where].getItem(`picturespace:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {"localStorage" | "sessionStorage"} where @param {string} name @param {unknown} value */
export function keep(where, name, value) {
  try {
    window[where].setItem(`picturespace:${name}`, JSON.stringify(value));
  } catch {}
}
