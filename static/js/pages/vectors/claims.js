// Each claim, checked in a hundred trainings.

import { matching } from "../../core/settings.js";
import { claimsView } from "./parts/claims.js";

/** @param {Figure} figure */
export default function (figure) {
  const opened = matching("claim", "pixels_gather_more", /^[a-z_]+$/);
  const shown = claimsView(opened);
  figure.show(shown);

  figure.follow([opened], async (_, ask) => {
    const known = await ask("claims");
    const runs = known.measurements.accuracy.map((_, seed) => ({
      seed,
      measurements: Object.fromEntries(
        Object.entries(known.measurements).map(([name, values]) => [name, values[seed]]),
      ),
      claims: Object.fromEntries(
        Object.entries(known.claims).map(([name, { holds }]) => [name, holds[seed]]),
      ),
    }));
    figure.say(shown.show(known, runs, 3));
  });
}
