// A hand's steps and refused moves, as one list in the order that they happened.

import { t, wordsFor } from "../language.js";
import { nameTag, tileName, withNames } from "../words.js";

/** @typedef {import("./sitters.js").Sitters} Sitters */

/**
 * `step` is the table as it stood, and `seat` the one to light up.
 * @typedef {object} Moment
 * @property {Step} step
 * @property {string} at
 * @property {number} [seat]
 * @property {boolean} isRefused
 * @property {() => Child[]} words
 * @property {string} [choices]
 */

/** @param {string | null} code */
export const whyRefused = (code) =>
  code ? (wordsFor(`proof.why.${code}`) ?? t("proof.why.other")) : t("proof.why.withheld");

/** @param {HandReport} report @param {Sitters} sitters @returns {Moment[]} */
export function momentsOf({ steps, refused, withheld }, sitters) {
  /** @param {string} at */
  const stepAt = (at) => steps.findLast((step) => step.at <= at) ?? steps[0];
  return steps.flatMap((step, n) => [
    {
      step,
      at: step.at,
      seat: /** @type {Step} */ (step).data.seat,
      isRefused: false,
      words: () => withNames(step.parts, sitters.namesAt(step.seq)),
      choices: choicesAt(step, steps[n - 1]),
    },
    ...[...refused, ...withheld]
      .filter(({ at }) => stepAt(at) === step)
      .map((move) => ({
        step,
        at: move.at,
        // The bot that has a late player's seat did not tap.
        seat: sitters.at(move.seat, step.seq)?.player_id === move.player_id ? move.seat : undefined,
        isRefused: true,
        words: () => [attempt(move, steps, sitters), " ", whyRefused(move.code)],
      })),
  ]);
}

/** Its end is named by the number that showed there on the turn that it was meant for. @param {RefusedMove} move @param {Step[]} steps @param {Sitters} sitters */
function attempt(move, steps, sitters) {
  const name = nameTag(sitters.nameOf(move));
  if (!move.tile) return t("proof.tried_hidden", { name });
  const tile = tileName(move.tile);
  const number = move.end ? steps.findLast(({ turn }) => turn === move.turn)?.ends[move.end] : null;
  return typeof number === "number"
    ? t("proof.tried_on", { name, tile, number })
    : t("proof.tried", { name, tile });
}

/** @param {Step} step @param {Step | undefined} before */
function choicesAt({ legal_moves }, before) {
  const moves = legal_moves.map((move) => moveInWords(move, before));
  return moves.length ? t("proof.could_play", { moves: [...new Set(moves)].join(", ") }) : "";
}

/** @param {Pick<Move, "tile" | "end">} move @param {Step | undefined} before */
export function moveInWords({ tile, end }, before) {
  const number = end && before?.ends[end];
  return typeof number === "number" ? t("proof.tile_on", { tile, number }) : tile;
}
