// Standardising is part of a network, so turning it on means using another one.

import { choice } from "../../../ui/controls.js";

export const SECOND_NETWORK = "This is a second network, trained afresh on standardised pictures. ";

/** @param {Signal<boolean>} standardise */
export const networkChoice = (standardise) =>
  choice("Network", standardise, [false, true], (second) =>
    second ? "retrained to ignore brightness" : "ours",
  );
