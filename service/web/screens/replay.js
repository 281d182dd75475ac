// An ended hand laid open, for a player, the holder of a share link, or support.

import { Api, Problem } from "../client/api.js";
import { asPlayer } from "../client/guest.js";
import { player, supportKey } from "../client/kept.js";
import { card, el } from "../dom.js";
import { idIn, linkTo } from "../places.js";
import { gameName, lineByLine, namesOf } from "../words.js";
import { complaint, ruling } from "./disputes.js";
import { proof } from "./proof.js";
import { Timeline } from "./timeline.js";

/** @param {Visit} visit */
export async function replay(visit) {
  const { place, signal } = visit;
  const [tableId, hand] = [idIn(visit, "table"), place.has("hand") ? idIn(visit, "hand") : "1"];
  const [token, isSupport] = [place.get("token"), place.has("support")];
  const api = isSupport
    ? new Api(supportKey.get(), signal)
    : token
      ? new Api(token, signal)
      : asPlayer(signal);
  /** @type {HandReport} */
  const report = await api.get(`/tables/${tableId}/hands/${hand}`);
  const view = await viewAt(api, tableId, report.steps[0]?.seq ?? 1);
  const names = view
    ? namesOf(view.seats)
    : (report.steps[0]?.hands ?? []).map((_, seat) => `Seat ${seat}`);
  const isOwn =
    !isSupport &&
    (!token || view?.seats.some((seat) => seat.player_id && seat.player_id === player.get()?.id));

  const timeline = report.steps.length ? new Timeline(report, names, signal) : null;
  const game = view ? `${gameName(view.ruleset)} to ${view.options.target}` : "Replay";
  const [disputed, proved] = await Promise.all([
    isOwn ? complaint(asPlayer(signal), tableId, report.hand) : null,
    proof(api, tableId, report.verification, names, {
      practice: view?.practice,
      mayShare: !token && !isSupport,
    }),
  ]);
  const main = el(
    "div",
    { class: "stack" },
    el("div", { class: "heading" }, el("h1", {}, game), handPicker(place, report)),
    place.has("dispute") && (await ruling(api, idIn(visit, "dispute"), view)),
    timeline?.element,
    card(
      "The result",
      el("div", { class: "arithmetic" }, ...lineByLine(report.explanation, names)),
    ),
    disputed,
  );
  const aside = el(
    "div",
    { class: "stack" },
    timeline && card("Step by step", timeline.list),
    proved,
  );
  const back = isSupport
    ? el("a", { href: linkTo({ support: "open" }) }, "All disputes")
    : isOwn && el("a", { href: linkTo({ play: tableId }) }, "Back to the table");
  visit.show(`Hand ${report.hand}`, el("div", { class: "columns" }, main, aside), back);
}

/**
 * Null if the log is too damaged to give one, which is when its report matters most.
 * @param {Api} api @param {string} tableId @param {number} seq @returns {Promise<View | null>}
 */
async function viewAt(api, tableId, seq) {
  try {
    return await api.send("GET", `/tables/${tableId}?at=${seq}`, undefined, 2);
  } catch (error) {
    if (error instanceof Problem || error instanceof TypeError) return null;
    throw error;
  }
}

/** @param {URLSearchParams} place @param {HandReport} report */
function handPicker(place, { hand, verification }) {
  /** @param {number} number @param {string} label @param {string} arrow */
  const to = (number, label, arrow) => {
    const href =
      number >= 1 &&
      number <= verification.hands &&
      linkTo({ ...Object.fromEntries(place), hand: number });
    return el(
      "a",
      { class: "button", href, "aria-label": href && label, "aria-hidden": !href },
      arrow,
    );
  };
  return el(
    "nav",
    { class: "row", "aria-label": "Hands" },
    to(hand - 1, "Previous hand", "‹"),
    el("span", {}, `Hand ${hand} of ${verification.hands}`),
    to(hand + 1, "Next hand", "›"),
  );
}
