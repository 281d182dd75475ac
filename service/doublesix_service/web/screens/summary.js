// One table for support, in any state: what it is, who sat there, and what can be opened.

import { voiding } from "../moderation/sanctions.js";
import { card, el, row } from "../dom.js";
import { date, t, wordsFor } from "../language.js";
import { complaintFor, disputesAt, queued } from "../proof/complaints.js";
import { whyRefused } from "../proof/moments.js";
import { signIns } from "../proof/sign_ins.js";
import { Sitters } from "../proof/sitters.js";
import { asSupport, signOut } from "../proof/support_key.js";
import { verdict } from "../proof/verdict.js";
import { viewIfSound } from "../proof/views.js";
import { doubt, warning, warningTag } from "../proof/warning.js";
import { idIn, linkTo } from "../router.js";
import { namesOf } from "../table/seats.js";
import { matchTitle, nameTag } from "../words.js";

/** @param {Visit} visit */
export async function summary(visit) {
  const [api, tableId] = [await asSupport(visit), idIn(visit, "summary")];
  const [found, view, disputes] = await Promise.all([
    api.getSummary(tableId),
    viewIfSound(api, tableId),
    disputesAt(api, tableId),
  ]);
  const { verification } = found;
  const sitters = new Sitters(found.sittings);
  const title = view ? matchTitle(view) : t("proof.a_table");
  const main = el(
    "div",
    { class: "stack" },
    el("h1", {}, title),
    card(
      wordsFor(`proof.table_${view?.status}`) ?? t("proof.table_damaged"),
      verification.failure && warning(t("proof.fails_from", { seq: verification.failure.seq })),
      !verification.valid && doubt(verification, "table"),
      el("p", {}, wordsFor(`proof.about_${view?.status}`) ?? t("proof.about_damaged")),
      view && el("small", {}, facts(view)),
      people(view, sitters, verification.valid),
      el("code", {}, tableId),
    ),
    card(t("proof.ended_hands"), hands(tableId, found)),
    card(t("proof.refused_moves"), refusals(found, sitters)),
    signIns(found.sign_ins, sitters),
    disputes.length > 0 &&
      card(t("proof.disputes"), el("ul", { class: "list" }, ...disputes.map(queued))),
    verification.hands > 0 &&
      complaintFor(api, tableId, sitters, verification.hands, verification.hands),
    voiding(api, tableId, found),
  );
  const proved = await verdict(api, tableId, verification, sitters, !!view?.practice);
  visit.show(
    title,
    el("div", { class: "columns desk" }, main, proved),
    el("a", { href: linkTo({ support: "open" }) }, t("proof.queue")),
    signOut(),
  );
}

/** @param {View} view */
function facts({ created_at, code, practice }) {
  const all = [
    date(created_at),
    code && t("proof.code", { code }),
    practice && t("proof.practice"),
  ];
  return all.filter(Boolean).join(" · ");
}

/** Those in the seats, and then anyone who has left one. @param {View | null} view @param {Sitters} sitters @param {boolean} isVerified */
function people(view, sitters, isVerified) {
  const seats = view?.seats ?? [];
  const names = namesOf(seats);
  const seated = seats.map(({ seat, kind, player_id }) => {
    if (!view || kind === "open") return null;
    const hasWon = view.winners?.includes(seat);
    return person(
      names[seat],
      player_id,
      hasWon && !isVerified && warningTag(t("proof.unverified")),
      hasWon && el("span", { class: "badge" }, t("proof.winner")),
      view.hand_number > 0 && el("b", {}, view.scores[seat]),
    );
  });
  const gone = sitters.playerIds
    .filter((id) => !seats.some(({ player_id }) => player_id === id))
    .map((id) => person(sitters.nameOf({ player_id: id }), id, view && t("proof.left")));
  return el("ul", { class: "list" }, ...seated, ...gone);
}

/** A player leads to their page. @param {string} name @param {string | null} id @param {Child[]} notes */
function person(name, id, ...notes) {
  const line = [nameTag(name), el("span", { class: "notes" }, ...notes)];
  if (!id) return el("li", {}, ...line);
  return el("li", {}, el("a", { href: linkTo({ support: "player", id }) }, ...line));
}

/** @param {string} tableId @param {TableSummary} found */
function hands(tableId, { verification, verified_hands }) {
  if (!verification.hands) return el("p", { class: "quiet" }, t("proof.no_ended_hand"));
  const links = Array.from({ length: verification.hands }, (_, n) =>
    el(
      "a",
      { class: "button", href: linkTo({ table: tableId, hand: n + 1, support: "" }) },
      t("proof.hand_n", { hand: n + 1 }),
      n >= verified_hands && warningTag(t("proof.unverified")),
    ),
  );
  return row(...links);
}

/** @param {TableSummary} found @param {Sitters} sitters */
function refusals({ refused }, sitters) {
  if (!refused.length) return el("p", { class: "quiet" }, t("proof.none_refused"));
  const lines = refused.map(({ hand, count, last_at, ...sender }) => {
    const name = nameTag(sitters.nameOf(sender));
    const time = date(last_at, { dateStyle: "medium", timeStyle: "medium" });
    return el(
      "li",
      {},
      el("span", {}, t("proof.tally", { name, count, hand }), " ", whyRefused(sender.code)),
      el("small", {}, time),
    );
  });
  return el("ul", { class: "list tally" }, ...lines);
}
