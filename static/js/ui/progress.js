// Which chapters this browser has read to their end.

import { keep, recall } from "../core/storage.js";

/** The chapters' ids. @param {string} lesson @returns {string[]} */
export function finished(lesson) {
  const ids = recall("localStorage", `finished:${lesson}`);
  return Array.isArray(ids) ? ids : [];
}

/** @param {string} lesson @param {string} chapter */
export function finish(lesson, chapter) {
  keep("localStorage", `finished:${lesson}`, [...new Set([...finished(lesson), chapter])]);
}
