// A chart with a dot for each test picture, any of which can be made the current one.

import { keyboard } from "../../../core/drag.js";
import { pickDots } from "../../../draw/picking.js";
import { current } from "../../../state/picture.js";

/** @param {Parameters<typeof pickDots>[0]} chart @param {() => number[][]} points */
export function chooseByDot(chart, points) {
  pickDots(chart, points, (index) => current.setting.set(index));
  keyboard(chart, "The test pictures as dots", "Arrow keys choose another.", ([x, y]) => {
    const [count, now] = [points().length, Number(current.setting.value) || 0];
    if (count) current.setting.set((now + x + y + count) % count);
  });
}
