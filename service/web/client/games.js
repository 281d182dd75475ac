// The games on offer, with their options and the words for them. They are asked for once.

import { Api } from "./api.js";

/** @type {Ruleset[] | undefined} */
let known;

/** @param {AbortSignal} signal @returns {Promise<Ruleset[]>} */
export async function allGames(signal) {
  return (known ??= await new Api(null, signal).all("/rulesets"));
}

/** @param {Ruleset[]} games @param {string | null} ruleset */
export const gameOf = (games, ruleset) => games.find((game) => game.ruleset === ruleset);
