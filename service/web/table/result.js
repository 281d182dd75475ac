// A hand's result with its arithmetic, and the match's if that hand was the last.

import { Problem } from "../client/api.js";
import { el, fill, row } from "../dom.js";
import { linkTo } from "../router.js";
import { inWords, lineByLine, nameTag, namesOf, together } from "../words.js";
import { faceUp } from "./plates.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  domino: "Domino",
  blocked: "Blocked",
  target: "Target reached",
  stopped: "Stopped early",
};

/**
 * Opens over `host` and is removed once closed. The first of `actions` has the focus.
 * @param {import("../client/api.js").Api} api @param {HTMLElement} host @param {View} view
 * @param {HandResult} result @param {Child[]} actions
 */
export function showResult(api, host, view, result, ...actions) {
  const names = namesOf(view.seats);
  const arithmetic = el("div", { class: "arithmetic" });
  const replay = el(
    "a",
    { class: "button", href: linkTo({ table: view.id, hand: result.hand }) },
    "Replay",
  );
  const dialog = el(
    "dialog",
    { class: "result", "aria-labelledby": "outcome", close: (event) => event.target.remove() },
    el("p", { class: "quiet" }, `Hand ${result.hand} · ${ENDINGS[result.reason] ?? result.reason}`),
    el("h2", { id: "outcome" }, ...headline(view, result, names)),
    el("table", {}, heading(), ...names.map((name, seat) => line(result, name, seat))),
    arithmetic,
    el("p", { role: "alert" }),
    row(...actions, replay),
  );
  host.append(dialog);
  dialog.showModal();
  dialog.querySelector("button")?.focus({ preventScroll: true });
  api.get(`/tables/${view.id}/hands/${result.hand}`).then(
    (report) => fill(arithmetic, ...lineByLine(report.lines, names)),
    (error) => error instanceof Problem && fill(arithmetic, error.message),
  );
  return dialog;
}

/** @param {View} view @param {HandResult} result @param {string[]} names @returns {Child[]} */
function headline(view, result, names) {
  const [winners, what] = view.winners ? [matchWinners(view), "match"] : [result.winners, "hand"];
  if (!winners.length) return [view.winners ? "The match was abandoned" : "Nobody wins the hand"];
  if (winners.some((seat) => seat === view.you?.seat)) return [`You win the ${what}`];
  return [
    ...together(winners.map((seat) => names[seat])),
    ` ${winners.length > 1 ? "win" : "wins"} the ${what}`,
  ];
}

/** The log can name a seat whose bot won after its player had left. @param {View} view */
function matchWinners({ winners, standings }) {
  const left = standings?.filter((each) => each.left).map((each) => each.seat);
  const first = standings?.filter((each) => each.place === 1).map((each) => each.seat);
  const named = winners?.filter((seat) => !left?.includes(seat));
  return [...new Set([...(named ?? []), ...(first ?? [])])].sort();
}

function heading() {
  return el(
    "tr",
    {},
    ...["Tiles left", "Pips", "Won", "Score"].map((title) => el("th", { scope: "col" }, title)),
  );
}

/** @param {HandResult} result @param {string} name @param {number} seat */
function line(result, name, seat) {
  const awards = result.awards.filter((award) => award.seat === seat);
  const badges = awards.map(({ kind }) => el("span", { class: "badge" }, inWords(kind)));
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, nameTag(name), ...badges, faceUp(result.hands[seat])),
    el("td", {}, result.pips[seat]),
    el("td", { class: "won" }, result.points[seat] > 0 && `+${result.points[seat]}`),
    el("td", {}, el("b", {}, result.scores[seat])),
  );
}
