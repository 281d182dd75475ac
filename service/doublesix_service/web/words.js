// How the page names games, seats and tiles.

import { gameOf } from "./client/games.js";
import { el } from "./dom.js";
import { listed, t, wordsFor } from "./language.js";

/** @param {string} ruleset */
export const gameName = (ruleset) => gameOf(ruleset).name.text;

/** @param {Pick<View, "ruleset" | "options">} table */
export function matchTitle({ ruleset, options: { target, hands } }) {
  const game = gameName(ruleset);
  return target
    ? t("shell.match_title", { game, target })
    : t("shell.match_of_hands", { game, count: hands ?? 1 });
}

/** Or a prize's. @param {string} ruleset @param {string} kind */
export const awardName = (ruleset, kind) =>
  gameOf(ruleset).awards.find((award) => award.kind === kind)?.name.text ?? kind;

/** For screen readers, which read 6-4 as a sum or a range. @param {string} tile */
export function spoken(tile) {
  const [high, low] = tile.split("-").map((half) => wordsFor(`half.${half}`) ?? half);
  return high === low ? t("tile.double", { half: high }) : `${high} ${low}`;
}

/** Marked off, so that it can neither pass for our words nor turn them right to left. @param {string} name */
export const nameTag = (name) => el("bdi", { class: "name" }, name);

/** @param {string[]} names @returns {Child[]} */
export const together = (names) => listed(names.map(nameTag));

/** The API's sentences speak of seats, since a log has no names. @param {Part[]} parts @param {string[]} names @returns {Child[]} */
export function withNames(parts, names) {
  return parts.flatMap(({ text, seats, tile }) => {
    if (seats) return together(seats.map((seat) => names[seat] ?? t("shell.seat", { seat })));
    return tile ? tileName(tile) : text;
  });
}

/** @param {Part[][]} lines @param {string[]} names */
export function lineByLine(lines, names) {
  return lines.map((parts) => el("p", {}, ...withNames(parts, names)));
}

/** In a sentence. @param {string} tile */
export const tileName = (tile) =>
  el("span", { class: "unbroken", role: "img", "aria-label": spoken(tile) }, tile);

/** @param {Mode} mode */
export const modeName = (mode) => mode.title ?? mode.name;
