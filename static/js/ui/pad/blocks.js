/**
 * The ink in each 4×4 block of a 32×32 bitmap. Both lists are in row order.
 * @param {number[]} bitmap
 * @returns {number[]}
 */
export function countBlocks(bitmap) {
  const counts = Array(64).fill(0);
  bitmap.forEach((ink, at) => {
    counts[(at >> 7) * 8 + ((at % 32) >> 2)] += ink;
  });
  return counts;
}
