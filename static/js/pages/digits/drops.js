// A photograph may be dropped or pasted in any chapter. Its progress shows beside a pad.

import { upload } from "../../state/photo.js";

upload.watch(async (now) => {
  if (!now || now.failed) return;
  const box = document.querySelector("#pad .photo-note")?.parentElement?.getBoundingClientRect();
  if (box?.height && box.top >= 0 && box.bottom + 60 <= innerHeight) return;
  await (await import("../../state/drawer.js")).openDrawer();
});
