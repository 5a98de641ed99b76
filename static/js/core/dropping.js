// Files dropped or pasted anywhere on the page.

/**
 * @param {Element} target It is outlined during a drag.
 * @param {(given: DataTransfer, event: Event) => void} take
 */
export function takeDrops(target, take) {
  /** @param {Event} event @param {DataTransfer?} given */
  function offer(event, given) {
    target.classList.remove("dropping");
    if (!given?.types.includes("Files")) return;
    event.preventDefault();
    take(given, event);
  }
  addEventListener("dragover", (event) => {
    event.preventDefault();
    target.classList.add("dropping");
  });
  addEventListener("dragleave", () => target.classList.remove("dropping"));
  addEventListener("drop", (event) => offer(event, event.dataTransfer));
  addEventListener("paste", (event) => offer(event, event.clipboardData));
}
