// Sending a move. It is kept in the browser until it is answered, so that a reload cannot lose it.

import { unsentMoves } from "../client/storage.js";
import { t } from "../language.js";
import { Problem } from "../sdk/index.js";
import { tileName } from "../words.js";

/** @type {Record<string, "move.too_late" | "move.after_end" | "move.without_seat">} */
const REFUSALS = {
  stale_turn: "move.too_late",
  not_your_turn: "move.too_late",
  match_over: "move.after_end",
  not_seated: "move.without_seat",
};

/**
 * Its `turn` makes it safe to send twice.
 * @param {LiveTable} table @param {SentMove} move
 */
export async function sendMove(table, move) {
  unsentMoves.set({ ...unsentMoves.get(), [table.id]: move });
  try {
    await table.play(move.tile, move.end, move.turn);
    forget(table.id);
  } catch (error) {
    if (error instanceof Problem) forget(table.id);
    throw error;
  }
}

/** The move that was on its way when the page closed, and whether its turn is still to be played. @param {View} view */
export function unsentAt(view) {
  const move = unsentMoves.get()[view.id];
  return move && { move, isDue: move.turn === view.turn?.number };
}

/** In a player's words, where the API's are for a developer. @param {Problem} problem @param {string} tile */
export const whyRefused = (problem, tile) =>
  t(REFUSALS[problem.code] ?? "move.failed", { tile: tileName(tile) });

/** @param {string} tableId */
function forget(tableId) {
  const moves = unsentMoves.get();
  delete moves[tableId];
  unsentMoves.set(moves);
}
