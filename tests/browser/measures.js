// What test_ceilings.py measures in the chapter that is open.

() => {
  const chapter = document.querySelector(".chapter.open") ?? document.querySelector("main");
  const texts = [];
  const walker = document.createTreeWalker(chapter, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: holder } = walker.currentNode;
    const shown = holder.checkVisibility({ visibilityProperty: true }) && !holder.closest(".unseen, title");
    if (data.trim() && shown) texts.push({ text: data, holder });
  }
  const size = (holder) => {
    const drawn = holder.getScreenCTM?.();
    const scale = drawn ? Math.hypot(drawn.a, drawn.b) : 1;
    return scale * Number.parseFloat(getComputedStyle(holder).fontSize);
  };
  const notProse = ".stage, .summary, .tools, .pager, header, math, table, pre";
  const touchable = "a, button, input, select, [role=application]";
  const tops = [...chapter.querySelectorAll(`:is(.stage, .guess, .takeaways) :is(${touchable})`)]
    .filter((control) => control.checkVisibility())
    .map((control) => control.getBoundingClientRect().top + scrollY);
  return {
    prose: texts.filter(({ holder }) => !holder.closest(notProse)).map(({ text }) => text).join(" "),
    small: texts
      .filter(({ holder }) => size(holder) > 0 && size(holder) < 11.95)
      .map(({ text, holder }) => `${holder.closest("[id]").id}: “${text.trim()}” at ${size(holder).toFixed(1)} px`),
    height: document.documentElement.scrollHeight,
    width: document.documentElement.scrollWidth,
    firstControl: Math.min(...tops),
  };
}
