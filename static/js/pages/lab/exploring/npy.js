// NumPy's file format, which is the shortest way to send many vectors.

/** Single-precision numbers, as a file. @param {Float32Array<ArrayBuffer>[]} parts @param {number[]} shape */
export function npy(parts, shape) {
  const about = `{'descr': '<f4', 'fortran_order': False, 'shape': (${shape},)}`;
  const header = `${about.padEnd(117)}\n`; // with the ten bytes before it, a multiple of 64
  return new Blob([
    Uint8Array.of(0x93),
    "NUMPY",
    Uint8Array.of(1, 0, header.length, 0),
    header,
    ...parts,
  ]);
}

/** @param {Vector[]} rows */
export const npyOf = (rows) =>
  npy(
    rows.map((row) => Float32Array.from(row)),
    [rows.length, rows[0].length],
  );
