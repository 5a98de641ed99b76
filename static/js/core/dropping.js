// Files dropped or pasted anywhere on the page.

/**
 * @param {Figure} figure It is outlined during a drag.
 * @param {(given: DataTransfer) => void} take
 */
export function takeDrops(figure, take) {
  /** @param {Event} event @param {DataTransfer?} given */
  function offer(event, given) {
    figure.classList.remove("dropping");
    if (!given?.types.includes("Files")) return;
    event.preventDefault();
    take(given);
  }
  addEventListener("dragover", (event) => {
    event.preventDefault();
    figure.classList.add("dropping");
  });
  addEventListener("dragleave", () => figure.classList.remove("dropping"));
  addEventListener("drop", (event) => offer(event, event.dataTransfer));
  addEventListener("paste", (event) => offer(event, event.clipboardData));
}
