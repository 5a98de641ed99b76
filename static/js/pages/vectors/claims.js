// Each claim, checked in a hundred trainings.

import { matching } from "../../core/settings.js";
import { claimsView, outcomeOf, storedTrials } from "./parts/claims.js";

/** @param {Figure} figure */
export default function (figure) {
  const opened = matching("claim", "pixels_gather_more", /^[a-z_]+$/);
  const shown = claimsView(opened);
  figure.show(shown);

  figure.follow([opened, shown.chosen], async (_, ask) => {
    const known = await ask("claims");
    const trials = storedTrials(known);
    figure.say(shown.show(known, trials, { source: "shapes", recipe: {} }));
    figure.data = trials.map((trial) => ({
      ...trial,
      claims: Object.fromEntries(
        Object.keys(known.claims).map((name) => [name, outcomeOf(known, name, trial)]),
      ),
    }));
  });
}
