// A hand's steps and refused moves, as one list in the order that they happened.

import { t, wordsFor } from "../language.js";
import { branchName } from "../table/branches.js";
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
      choices: choicesAt(step, steps[n - 1], sitters.namesAt(step.seq)),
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

/** Its end is named as it was on the turn that it was meant for. @param {RefusedMove} move @param {Step[]} steps @param {Sitters} sitters */
function attempt(move, steps, sitters) {
  const name = nameTag(sitters.nameOf(move));
  if (!move.tile) return t("proof.tried_hidden", { name });
  const then = steps.findLast(({ turn }) => turn === move.turn);
  const { layout, seq } = then ?? steps[0];
  const table = { layout, ends: then?.ends ?? {} };
  const tried = placed(tileName(move.tile), move.end, table, sitters.namesAt(seq));
  return t("proof.tried", { name, tile: tried });
}

/** @param {Step} step @param {Step | undefined} before @param {string[]} names */
function choicesAt({ legal_moves }, before, names) {
  const moves = legal_moves.map((move) => moveInWords(move, before, names));
  return moves.length ? t("proof.could_play", { moves: [...new Set(moves)].join(", ") }) : "";
}

/** @param {Pick<Move, "tile" | "end">} move @param {Step | undefined} before @param {string[]} names @returns {string} */
export const moveInWords = ({ tile, end }, before, names) =>
  before ? placed(tile, end, before, names) : tile;

/** Whose train an end is, if it is a train's. @param {End | null | undefined} end @param {Layout} layout @param {string[]} names */
export function trainAt(end, layout, names) {
  const train = layout.branches.find((branch) => branch.end === end);
  const isTrain = train && (train.seat !== null || end === "mexican");
  return isTrain ? branchName(train, { layout, names }) : null;
}

/**
 * A train is named by its owner, and any other end by the number that it shows.
 * @param {string | Node} tile @param {End | null | undefined} end
 * @param {Pick<Step, "layout" | "ends">} table @param {string[]} names @returns {any}
 */
function placed(tile, end, { layout, ends }, names) {
  const [train, number] = [trainAt(end, layout, names), end && ends[end]];
  if (train) return t("news.on_train", { tile, train });
  return typeof number === "number" ? t("proof.tile_on", { tile, number }) : tile;
}
