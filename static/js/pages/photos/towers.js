// Two encoders side by side: a picture and a caption each become sixteen numbers.

import { cosineOf } from "../../core/angles.js";
import { div, fill } from "../../core/dom.js";
import { fixed, sum } from "../../core/numbers.js";
import { number } from "../../core/settings.js";
import { flow, step } from "../../draw/flow.js";
import { pixels } from "../../draw/pixels.js";
import { LIT, wire } from "../../draw/wire.js";
import { bar, bigNumber } from "../../ui/bars.js";
import { controls, menu } from "../../ui/controls.js";
import { thumbnail } from "../../ui/thumbnails.js";
import { examples, strip, wordSum, written } from "./parts/words.js";

/** @param {Figure} figure */
export default function (figure) {
  const [shown, told] = [number("tower-picture", 0, 0, 7), number("tower-caption", 0, 0, 7)];
  const [shelf, chooser] = [div("batch shelf"), controls()];
  const [picture, table] = [pixels("The chosen picture"), div("word-sum")];
  const [seen, read, cosine] = [div(), div(), div("agreement")];
  const encoder = div("encoder-box", "our network");
  const meeting = div(
    "meeting",
    encoder,
    "↓ the picture’s vector",
    seen,
    cosine,
    read,
    "the caption’s vector: the sum of its words",
  );
  const diagram = flow(
    "towers",
    step("a picture", picture, shelf),
    step("the picture encoder", meeting),
    step("the word encoder adds up its words", table, chooser),
  );
  figure.show(diagram);

  figure.follow([examples, shown, told], ([all, which, said]) => {
    const pictures = all.pictures.map((rows) => rows.flat());
    const options = all.captions.map((caption, n) => {
      const made = thumbnail(pictures[n], written(caption), null, () => shown.set(n), `shape${n}`);
      made.ariaPressed = String(n === which);
      return made;
    });
    fill(shelf, options);
    const captions = all.captions.map((caption, n) => [String(n), written(caption)]);
    fill(
      chooser,
      menu("Caption", captions, String(said), (n) => told.set(Number(n))),
    );
    const [words, vocabulary] = [all.captions[said], Object.values(all.slots).flat()];
    const parts = words.map((word) => all.word_vectors[vocabulary.indexOf(word)]);
    const [a, b] = [all.vectors[which], parts[0].map((_, n) => sum(parts.map((part) => part[n])))];
    const agreement = cosineOf(a, b);
    const shared = words.filter((word) => all.captions[which].includes(word));
    picture.show(pictures[which]);
    fill(table, wordSum(words, parts, b));
    fill(seen, strip(a));
    fill(read, strip(b));
    fill(
      cosine,
      bigNumber(fixed(agreement, 2), "cosine of the two"),
      bar({ share: Math.max(agreement, 0), colour: "focus" }),
    );
    diagram.connect(
      wire(picture, encoder, LIT),
      wire(table.querySelector("b") ?? table, read, LIT),
    );
    figure.data = { picture: a, caption: b, cosine: agreement };
    figure.say(
      which === said
        ? "The caption is true of the picture"
        : `The picture is ${written(all.captions[which])}, so the caption has ${shared.length} of its four words right`,
      `. Their cosine is ${fixed(agreement, 2)}.`,
    );
  });
}
