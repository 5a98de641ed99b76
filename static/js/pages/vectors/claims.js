// Each claim, checked in a hundred trainings.

import { matching } from "../../core/settings.js";
import { experiment } from "../../state/current-network.js";
import { claimsView, outcomeOf, storedTrials } from "./parts/claims.js";

/** The server words its claims for any collection. Here the withheld kind is always the rings. */
const SHORT = {
  beats_pixels: "The vector beats the best pixel ruler",
  untrained_loses: "Untrained, the vector loses to pixel distance",
  deeper_forgets: "Each deeper layer gathers fewer rings",
  flat_beats_vector: "The flat layer beats the vector",
  pixels_gather_more: "On rings, pixel distance beats the vector",
  random_filters_help: "Untrained, the flat layer beats pixel distance",
  random_filters_trail: "Untrained, the flat layer loses to mean-subtracted pixels",
  scores_last: "The scores come last of the three layers",
  centred_gather_more: "On rings, mean-subtracted pixels beat the vector",
  black_is_bar: "An all-black picture is named a bar",
};

/** @param {Answers["claims"]} known */
function inTheLessonsWords(known) {
  const { claims, titles, measurements } = structuredClone(known);
  for (const [name, text] of Object.entries(SHORT)) claims[name].text = text;
  for (const name in titles) titles[name] = titles[name].replace("Withheld kind", "Rings");
  return { claims, titles, measurements };
}

/** @param {Figure} figure */
export default function (figure) {
  const opened = matching("claim", "pixels_gather_more", /^[a-z_]+$/);
  const shown = claimsView(opened, Object.keys(SHORT).slice(0, 5));
  figure.show(shown);

  figure.follow([experiment, opened, shown.chosen], async ([{ study }], ask) => {
    const known = inTheLessonsWords(await ask("claims"));
    const trials = storedTrials(known);
    figure.say(shown.show(known, trials, { source: "shapes", recipe: {} }, study));
    figure.data = trials.map((trial) => ({
      ...trial,
      claims: Object.fromEntries(
        Object.keys(known.claims).map((name) => [name, outcomeOf(known, name, trial)]),
      ),
    }));
  });
}
