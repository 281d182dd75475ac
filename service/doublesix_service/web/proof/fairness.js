// A player's deals beside chance: a sentence, and each measure against the range that chance gives.

import { card, el, shape } from "../dom.js";
import { t, wordsFor } from "../language.js";

const WIDTH = 200;
// Of the width, the band takes this share, so that a total well outside it still shows.
const BAND = 0.45;

/** @param {Fairness} fairness */
export function fairnessCard({ verdict, explanation, measures }) {
  const hasChart = verdict !== "too_few_hands";
  return card(
    t("fair.title"),
    el("p", { class: verdict === "unusual" && "warning" }, explanation),
    hasChart && el("dl", { class: "measures" }, ...measures.filter(varies).map(measured)),
    hasChart && el("small", {}, t("fair.legend")),
  );
}

/** @param {Fairness["measures"][number]} measure */
const varies = ({ low, high }) => low < high;

/** @param {Fairness["measures"][number]} measure */
function measured({ name, observed, low, high }) {
  const away = (BAND * (observed - (low + high) / 2)) / (high - low);
  const chart = shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} 14`, "aria-hidden": "true" },
    shape("line", { x2: WIDTH, y1: 7, y2: 7 }),
    shape("rect", { x: (WIDTH * (1 - BAND)) / 2, width: WIDTH * BAND, height: 14, rx: 4 }),
    shape("circle", { cx: WIDTH * (0.5 + Math.max(-0.47, Math.min(away, 0.47))), cy: 7, r: 5 }),
  );
  return el(
    "div",
    {},
    el("dt", {}, wordsFor(`fair.measure_${name}`) ?? name),
    el("dd", {}, chart, el("small", {}, t("fair.range", { observed, low, high }))),
  );
}
