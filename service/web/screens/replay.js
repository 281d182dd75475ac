// An ended hand laid open, for a player, the holder of a share link, or support.

import { Api, Problem } from "../client/api.js";
import { asPlayer } from "../client/guest.js";
import { player, supportKey } from "../client/storage.js";
import { card, el } from "../dom.js";
import { idIn, linkTo } from "../router.js";
import { lineByLine, matchTitle, namesOf } from "../words.js";
import { complaint, ruling } from "./disputes.js";
import { ownCheck, proof } from "./proof.js";
import { signIn } from "./support.js";
import { Timeline } from "./timeline.js";

/** @param {Visit} visit @returns {Promise<void>} */
export async function replay(visit) {
  const { place, signal } = visit;
  const [tableId, hand] = [idIn(visit, "table"), place.has("hand") ? idIn(visit, "hand") : "1"];
  const [token, isSupport] = [place.get("token"), place.has("support")];
  if (isSupport && !supportKey.get()) return signIn(visit, replay);
  const api = isSupport
    ? new Api(supportKey.get(), signal)
    : token
      ? new Api(token, signal)
      : asPlayer(signal);
  const path = `/tables/${tableId}`;
  /** @type {HandReport | Problem} */
  const report = await api.get(`${path}/hands/${hand}`).catch((error) => {
    if (error instanceof Problem && error.code === "hand_not_ended") return error;
    throw error;
  });
  const start = await atTheStart(api, path);
  const judging = place.has("dispute") && (await ruling(api, idIn(visit, "dispute"), start));
  const isOwn =
    !isSupport &&
    (!token || start?.seats.some((seat) => seat.player_id && seat.player_id === player.get()?.id));
  const back = isSupport
    ? el("a", { href: linkTo({ support: "open" }) }, "All disputes")
    : isOwn && el("a", { href: linkTo({ play: tableId }) }, "Back to the table");
  // A log that was cut looks like this too, so its dispute and its files are still offered.
  if (report instanceof Problem) {
    const why = card(
      "This hand cannot be shown",
      el("p", {}, report.message),
      ...ownCheck(api, tableId),
    );
    return visit.show("Replay", el("div", { class: "narrow stack" }, why, judging), back);
  }

  const namesAt = await namesDuring(api, path, report);
  const timeline = report.steps.length ? new Timeline(report, namesAt, signal) : null;
  const game = start ? matchTitle(start) : "Replay";
  const table = { practice: start?.practice, mayShare: !token && !isSupport };
  const [disputed, proved] = await Promise.all([
    isOwn ? complaint(asPlayer(signal), tableId, report.hand) : null,
    proof(api, tableId, report.verification, start ? namesOf(start.seats) : [], table),
  ]);
  const main = el(
    "div",
    { class: "stack" },
    el("div", { class: "heading" }, el("h1", {}, game), handPicker(place, report)),
    judging,
    timeline?.element,
    card(
      "The result",
      el("div", { class: "arithmetic" }, ...lineByLine(report.lines, namesAt(Infinity))),
    ),
    disputed,
  );
  const aside = el(
    "div",
    { class: "stack" },
    timeline && card("Step by step", timeline.list),
    proved,
  );
  visit.show(`Hand ${report.hand}`, el("div", { class: "columns" }, main, aside), back);
}

/** Null if the log is too damaged to answer, which is when its report matters most. @param {Api} api @param {string} path */
async function ifSound(api, path) {
  try {
    return await api.send("GET", path, undefined, 2);
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** With all who gave entropy still in their seats. @param {Api} api @param {string} path @returns {Promise<View | null>} */
async function atTheStart(api, path) {
  /** @type {Listing<Happening> | null} */
  const first = await ifSound(api, `${path}/events`);
  const dealt = first?.items.find((event) => event.type === "hand_started");
  return first && ifSound(api, dealt ? `${path}?at=${dealt.seq}` : path);
}

/** @param {Api} api @param {string} path @param {HandReport} report */
async function namesDuring(api, path, { steps }) {
  const seatings = steps.filter(({ type }) => type === "hand_started" || type === "player_seated");
  /** @type {(View | null)[]} */
  const views = await Promise.all(seatings.map(({ seq }) => ifSound(api, `${path}?at=${seq}`)));
  /** @param {number} seq */
  return (seq) => {
    const view = views.findLast((each) => each && each.seq <= seq);
    return view ? namesOf(view.seats) : (steps[0]?.hands ?? []).map((_, seat) => `Seat ${seat}`);
  };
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
