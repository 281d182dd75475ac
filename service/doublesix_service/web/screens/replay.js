// An ended hand laid open, for a player, the holder of a share link, or support.

import { Api } from "../client/api.js";
import { gameOf } from "../client/games.js";
import { asPlayer } from "../client/guest.js";
import { forPlayers, ownProblem } from "../client/problem.js";
import { player } from "../client/storage.js";
import { card, copyable, el } from "../dom.js";
import { t } from "../language.js";
import { complaint, complaintFor, disputesAt } from "../proof/complaints.js";
import { reportForm } from "../moderation/reports.js";
import { tellingMove } from "../moderation/telling_move.js";
import { review } from "../proof/review.js";
import { ruling } from "../proof/ruling.js";
import { shares } from "../proof/shares.js";
import { signIns } from "../proof/sign_ins.js";
import { Sitters } from "../proof/sitters.js";
import { asSupport } from "../proof/support_key.js";
import { Timeline } from "../proof/timeline.js";
import { ownCheck, verdict } from "../proof/verdict.js";
import { viewIfSound } from "../proof/views.js";
import { doubt, warning } from "../proof/warning.js";
import { idIn, linkTo } from "../router.js";
import { Problem } from "../sdk/index.js";
import { lineByLine, matchTitle } from "../words.js";

/** @param {Visit} visit */
export async function replay(visit) {
  const { place, signal } = visit;
  const [tableId, token] = [idIn(visit, "table"), place.get("token")];
  const isSupport = place.has("support");
  const api = isSupport
    ? await asSupport(visit)
    : token
      ? new Api(token, signal)
      : asPlayer(signal);
  const disputes = isSupport ? await disputesAt(api, tableId) : [];
  const named = disputes.find(({ id }) => id === place.get("dispute"));
  const hand = Number(place.get("hand")) || named?.hand || 1;
  /** @param {Sitters | null} sitters */
  const rulings = (sitters) =>
    disputes
      .filter((each) => each === named || each.hand === hand)
      .map((each) => ruling(api, each, hand, sitters));

  const report = await reportOf(api, tableId, hand, !!token);
  // A log that was cut looks like this too, so its disputes and its files are still offered.
  if (report instanceof Problem) {
    const why = card(
      t("proof.no_hand"),
      el("p", {}, forPlayers(report)),
      ...ownCheck(api, tableId),
    );
    const page = el("div", { class: "narrow stack" }, why, ...rulings(null));
    return visit.show(t("proof.replay"), page, wayBack(tableId, isSupport, !token));
  }

  const { verification } = report;
  const sitters = new Sitters(report.sittings);
  const isOwn = !isSupport && sitters.playerIds.includes(player.get()?.id ?? "");
  const setup = await viewIfSound(api, tableId, 1);
  const [proved, disputed, shared] = await Promise.all([
    verdict(api, tableId, verification, sitters, !!setup?.practice),
    isOwn && complaint(asPlayer(signal), tableId, hand),
    isOwn && shares(asPlayer(signal), tableId, hand),
  ]);
  const fits = setup && gameOf(setup.ruleset).fits;
  const timeline = report.steps.length ? new Timeline(report, sitters, fits, signal) : null;
  const names = sitters.namesAt(report.steps[0]?.seq ?? 0);
  const ownSeat = report.sittings.find((each) => each.player_id === player.get()?.id)?.seat ?? 0;
  const seq = Number(place.get("seq"));
  if (seq) timeline?.stopBefore(seq + 1);
  const title = el("h1", {}, setup ? matchTitle(setup) : t("proof.replay"));
  const main = el(
    "div",
    { class: "stack" },
    el("div", { class: "replay-heading" }, title, handPicker(place, report)),
    verification.failure &&
      warning(report.verified ? t("proof.doubt_later") : t("proof.doubt_hand")),
    place.has("telling") && tellingMove(report, seq, names),
    timeline?.element,
    result(report, sitters),
    signIns(report.sign_ins, sitters),
    timeline && report.verified && review(api, tableId, hand, timeline, names, ownSeat),
    disputed,
    isOwn && reportForm(asPlayer(signal), tableId, sitters, player.get()?.id),
    isOwn && reference(tableId),
    isSupport && complaintFor(api, tableId, sitters, verification.hands, hand),
  );
  const aside = el(
    "div",
    { class: "stack" },
    ...rulings(sitters),
    timeline && card(t("proof.step_by_step"), timeline.list),
    proved,
    shared,
  );
  const page = el("div", { class: "columns" }, main, aside);
  visit.show(t("proof.hand_n", { hand }), page, wayBack(tableId, isSupport, isOwn));
}

/**
 * Or the reason why the hand has none.
 * @param {Api} api @param {string} tableId @param {number} hand @param {boolean} isShared
 * @returns {Promise<HandReport | Problem>}
 */
async function reportOf(api, tableId, hand, isShared) {
  try {
    return await api.getHand(tableId, hand);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.code === "hand_not_ended") return error;
    const isDead = isShared && error.code === "unauthenticated";
    throw isDead ? ownProblem(t("proof.dead_link")) : error;
  }
}

/** @param {HandReport} report @param {Sitters} sitters */
function result({ verified, verification, steps, lines }, sitters) {
  const names = sitters.namesAt(steps.at(-1)?.seq ?? Infinity);
  return card(
    t("proof.result"),
    !verified && doubt(verification, "result"),
    el("div", { class: "arithmetic" }, ...lineByLine(lines, names)),
  );
}

/** @param {string} tableId */
const reference = (tableId) =>
  card(t("proof.asking_support"), copyable(t("proof.table_id"), tableId));

/** @param {string} tableId @param {boolean} isSupport @param {boolean} isOwn */
function wayBack(tableId, isSupport, isOwn) {
  if (!isSupport) return isOwn && el("a", { href: linkTo({ play: tableId }) }, t("proof.to_table"));
  return el(
    "span",
    {},
    el("a", { href: linkTo({ summary: tableId }) }, t("proof.summary")),
    el("a", { href: linkTo({ support: "open" }) }, t("proof.queue")),
  );
}

/** @param {URLSearchParams} place @param {HandReport} report */
function handPicker(place, { hand, verification: { hands } }) {
  /** @param {number} number @param {string} label @param {string} arrow */
  const to = (number, label, arrow) => {
    const href =
      number >= 1 &&
      number <= hands &&
      linkTo({ ...Object.fromEntries(place), hand: number, seq: null, telling: null });
    return el(
      "a",
      { class: "button", href, "aria-label": href && label, "aria-hidden": !href },
      arrow,
    );
  };
  return el(
    "nav",
    { class: "row", "aria-label": t("proof.hands") },
    to(hand - 1, t("proof.previous_hand"), "‹"),
    el("span", {}, t("proof.hand_of", { hand, hands })),
    to(hand + 1, t("proof.next_hand"), "›"),
  );
}
