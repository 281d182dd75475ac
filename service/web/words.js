// How the page names games, seats and tiles.

import { el } from "./dom.js";
import { listed, t, wordsFor } from "./language.js";

/** @param {string} ruleset */
export const gameName = (ruleset) => wordsFor(`game.${ruleset}`) ?? inWords(ruleset);

/** @param {View} view */
export const matchTitle = (view) =>
  t("shell.match_title", { game: gameName(view.ruleset), target: Number(view.options.target) });

/** @param {string} identifier */
export const inWords = (identifier) =>
  identifier[0].toUpperCase() + identifier.slice(1).replaceAll("_", " ");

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
