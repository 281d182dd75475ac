// A seat's name, score and tiles.

import { el } from "../dom.js";
import { t } from "../language.js";
import { nameTag } from "../words.js";
import { standing } from "./tiles.js";

const MOST_BACKS = 7;

/** @param {string[]} tiles @param {boolean} inFigures */
export const faceUp = (tiles, inFigures) =>
  el("div", { class: "shown" }, ...tiles.map((tile) => standing(tile, inFigures)));

/** @param {number} count */
export function faceDown(count) {
  const backs = Array.from({ length: count > MOST_BACKS ? 1 : count }, () => el("i"));
  const label = t("table.tiles", { count });
  return el(
    "div",
    { class: count > MOST_BACKS ? "backs counted" : "backs", role: "img", "aria-label": label },
    el("span", {}, ...backs),
    count,
  );
}

/** @param {{name: string, note: string, score: number, acts: boolean}} seat @param {Child[]} more */
export function plate({ name, note, score, acts }, ...more) {
  return el(
    "div",
    { class: "plate", role: "group", "aria-label": name, "aria-current": acts },
    el("div", { class: "who" }, nameTag(name), el("small", {}, note)),
    el("b", { class: "score" }, el("span", { class: "unseen" }, t("table.score"), " "), score),
    ...more,
  );
}
