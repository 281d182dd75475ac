// The games on offer, with their options and the words for them. They are asked for once.

import { t } from "../language.js";
import { Api } from "./api.js";
import { ownProblem } from "./problem.js";

/** @type {Ruleset[]} */
export const games = [];

/** Before any screen is shown. @param {AbortSignal} signal */
export async function loadGames(signal) {
  if (games.length) return;
  const listed = await new Api(null, signal).listRulesets().all();
  games.push(.../** @type {Ruleset[]} */ (listed));
}

/** For a name that was remembered or typed. @param {string} ruleset */
export const gameOrFirst = (ruleset) => games.find((game) => game.ruleset === ruleset) ?? games[0];

/** @param {string} ruleset */
export function gameOf(ruleset) {
  const game = gameOrFirst(ruleset);
  // The service has gained a game since this page was loaded.
  if (game.ruleset !== ruleset) throw ownProblem(t("shell.broke"));
  return game;
}

/** The seats that score together. @param {{ruleset: string, scores: number[]}} match */
export function sidesAt({ ruleset, scores }) {
  const game = gameOf(ruleset);
  return game.options.players ? scores.map((_, seat) => [seat]) : game.sides;
}

/** Trains and toes, whose tiles are many and small, and so show figures in place of pips. @param {Ruleset} game */
export const hasBranches = (game) => game.layout === "trains" || game.layout === "feet";

/** @param {Ruleset} game */
export const hasPairs = ({ sides, seats }) => sides.length < seats;
