// Tables as text that spreadsheets and TensorFlow's Embedding Projector read safely.

/**
 * A spreadsheet would run such text as a formula; an apostrophe keeps it text.
 * @param {string} text
 */
const defused = (text) => (/^[\s"]*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text);

/** @typedef {(string | Real)[][]} Rows */

/** With a byte-order mark, without which Excel garbles accents. @param {Rows} rows */
export function csv(rows) {
  /** @param {string | Real} value */
  const cell = (value) =>
    typeof value === "string" ? `"${defused(value).replaceAll('"', '""')}"` : (value ?? "");
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

/** The Projector splits at every tab and line break, and knows no quoting. @param {Rows} rows */
export function tsv(rows) {
  /** @param {string | Real} value */
  const cell = (value) =>
    typeof value === "string" ? defused(value.replace(/[\t\r\n]/g, " ")) : value;
  return rows.map((row) => `${row.map(cell).join("\t")}\n`).join("");
}
