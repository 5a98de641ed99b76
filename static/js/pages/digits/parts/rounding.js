/**
 * A figure works a sum from its numbers as they are shown, so that the sum holds on a calculator.
 * @param {number} value @param {number} decimals
 */
export const asShown = (value, decimals) => Number(value.toFixed(decimals));
