// A challenge: find a picture on which raw pixels beat the vector.

import { div, fill } from "../../core/dom.js";
import { kindOf } from "../../state/current-network.js";
import { current, slot } from "../../state/picture.js";
import { judge } from "../../ui/challenge.js";
import { labelled, verdict } from "./parts/layout.js";
import { neighbourSphere, sphereData } from "./parts/neighbour-sphere.js";
import { picker } from "./parts/picker.js";
import { called, tiles } from "./parts/pictures.js";

/** @param {Figure} figure */
export default function (figure) {
  // A picture of its own, since other figures can step the current one to the answer.
  const own = slot("upset", current.setting.initial);
  const [space, byPixels, byVector] = [neighbourSphere(figure, { slot: own }), div(), div()];
  const side = [
    labelled("chosen", picker(figure, own)),
    labelled("nearest by pixels", byPixels),
    labelled("nearest by vector", byVector),
  ];
  figure.show(div("with-side", space.element, div("three upset", side)));

  figure.follow([space.found], async ([found]) => {
    const { about, chosen } = found;
    const indices = [found.pixels, found.vector].map(([{ index }]) => index);
    const kinds = indices.map((index) => kindOf(about, index));
    const hits = kinds.map((kind) => kind === chosen.kind);
    const made = await tiles(about, indices, {
      caption: (n) => verdict(hits[n], kinds[n]),
      choose: (index) => own.setting.set(index),
    });
    fill(byPixels, made[0]);
    fill(byVector, made[1]);
    figure.data = sphereData(found);
    judge(
      figure,
      hits[0] && !hits[1],
      `The nearest to ${called(chosen)} is a ${kinds[0]} by pixels, and a ${kinds[1]} by vector.`,
    );
  });
}
