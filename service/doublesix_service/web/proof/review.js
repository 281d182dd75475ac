// A hand's review: one seat's chance of winning, choice by choice, and what was better.

import { button, card, choice, el, field, fill, shape } from "../dom.js";
import { percent, t, wordsFor } from "../language.js";
import { tileName } from "../words.js";
import { trainAt } from "./moments.js";

const WAIT_SECONDS = 25;
const [WIDTH, HEIGHT, MARGIN, LABELS] = [320, 120, 9, 38];

/**
 * @param {Api} api @param {string} tableId @param {number} hand
 * @param {import("./timeline.js").Timeline} timeline @param {string[]} names @param {number} ownSeat
 */
export function review(api, tableId, hand, timeline, names, ownSeat) {
  const body = el("div", { class: "stack", tabindex: -1 });

  async function load() {
    let found;
    do found = await api.getReview(tableId, hand, { wait: WAIT_SECONDS });
    while (found.status === "pending");
    const { choices } = found;
    timeline.judge(choices);
    const whose = choice(
      names.map((name, seat) => [seat, name]),
      ownSeat,
    );
    const shown = el("div", { class: "stack" });
    const draw = () => {
      const own = choices.filter(({ seat }) => seat === +whose.value);
      const list = el(
        "ol",
        { class: "judged" },
        ...own.map((each) => judged(each, timeline, names)),
      );
      fill(shown, ...(own.length ? [graph(own), list] : [el("p", {}, t("review.no_choices"))]));
    };
    whose.addEventListener("change", draw);
    draw();
    fill(body, field(t("review.whose"), whose), shown);
    body.focus({ preventScroll: true });
  }

  fill(body, el("div", {}, button(t("review.ask"), load)));
  return card(t("review.title"), el("small", {}, t("review.about")), body);
}

/** @param {JudgedChoice} choice @param {import("./timeline.js").Timeline} timeline @param {string[]} names */
function judged({ seq, tile, end, verdict, win_chance }, timeline, names) {
  const train = trainAt(end, timeline.moments[0].step.layout, names);
  return el(
    "li",
    {},
    el(
      "button",
      { click: () => timeline.stopBefore(seq) },
      train ? el("span", {}, t("news.on_train", { tile: tileName(tile), train })) : tileName(tile),
      el("span", { class: `badge ${verdict}` }, wordsFor(`review.verdict_${verdict}`)),
      percent(win_chance),
    ),
  );
}

/** A stroke above a dot reaches to the chance that the better move had. @param {JudgedChoice[]} choices */
function graph(choices) {
  /** @param {number} n */
  const x = (n) => LABELS + ((WIDTH - LABELS) * (n + 0.5)) / choices.length;
  /** @param {number} chance */
  const y = (chance) => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance);
  const chances = choices.map(({ win_chance }) => percent(win_chance));
  return shape(
    "svg",
    {
      class: "chances",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("review.graph", { chances }),
    },
    ...[0, 0.5, 1].flatMap((chance) => [
      shape("line", { x1: LABELS, x2: WIDTH, y1: y(chance), y2: y(chance) }),
      shape("text", { x: LABELS - 5, y: y(chance) + 3 }, new Text(percent(chance))),
    ]),
    shape("polyline", { points: choices.map((each, n) => [x(n), y(each.win_chance)]).join(" ") }),
    ...choices.flatMap(({ win_chance, loss, verdict }, n) => [
      shape("line", {
        class: verdict,
        x1: x(n),
        x2: x(n),
        y1: y(win_chance),
        y2: y(win_chance + loss),
      }),
      shape("circle", { class: verdict, cx: x(n), cy: y(win_chance), r: 4 }),
    ]),
  );
}
