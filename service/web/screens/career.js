// Going to the career's next match, from the first screen or from the last match's result.

import { go } from "../router.js";

/** @param {import("../client/api.js").Api} api @param {string} ruleset */
export async function nextInCareer(api, ruleset) {
  go({ play: (await api.post(`/career/${ruleset}/tables`, { auto_start: false })).id });
}
