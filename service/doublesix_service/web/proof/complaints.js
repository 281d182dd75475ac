// Disputes as anyone reads them, and the forms that open one.

import { card, choice, el, field, fill, form, row } from "../dom.js";
import { date, t, wordsFor } from "../language.js";
import { linkTo } from "../router.js";
import { discard, drafted } from "./drafts.js";

export const MAX_TEXT = 2000;

/** @param {Api} api @param {string} tableId @returns {Promise<Dispute[]>} */
export const disputesAt = (api, tableId) =>
  api.listDisputes({ table_id: tableId, limit: 200 }).all();

/** A player's own disputes of a hand, and the form for one more. @param {Api} api @param {string} tableId @param {number} hand */
export async function complaint(api, tableId, hand) {
  const own = (await disputesAt(api, tableId)).filter((each) => each.hand === hand);
  const draft = `reason ${tableId} ${hand}`;
  const reason = drafted(draft, el("textarea", { required: true, rows: 3, maxlength: MAX_TEXT }));
  const body = el("div", { class: "stack", tabindex: -1 });
  const filing = form(
    async () => {
      own.push(await api.openDispute(tableId, { hand, reason: reason.value }));
      discard(draft);
      show();
      body.focus();
    },
    field(t("proof.what_went_wrong"), reason),
    el("button", {}, t("proof.file")),
  );
  const show = () =>
    fill(
      body,
      ...own.map(stated),
      own.every(({ status }) => status !== "open") && filing,
      own.length > 0 && el("a", { href: "#disputes" }, t("proof.your_disputes")),
    );
  show();
  return card(t("proof.dispute_this_hand"), body);
}

/**
 * Support's form, for a player who wrote or called. It goes on to the new dispute.
 * @param {Api} api @param {string} tableId @param {import("./sitters.js").Sitters} sitters
 * @param {number} endedHands @param {number} hand
 */
export function complaintFor(api, tableId, sitters, endedHands, hand) {
  const players = sitters.playerIds.map(
    (id) => /** @type {[string, string]} */ ([id, sitters.nameOf({ player_id: id })]),
  );
  if (!players.length) return null;
  const whose = choice([["", t("proof.choose")], ...players], "");
  const which = el("input", { type: "number", min: 1, max: endedHands, value: hand });
  const draft = `reason ${tableId}`;
  const reason = drafted(draft, el("textarea", { required: true, rows: 3, maxlength: MAX_TEXT }));
  whose.required = which.required = true;
  const filing = form(
    async () => {
      const filed = { player_id: whose.value, hand: which.valueAsNumber, reason: reason.value };
      const dispute = await api.openDispute(tableId, filed);
      discard(draft);
      location.assign(linkToRuling(dispute));
    },
    row(field(t("proof.player"), whose), field(t("proof.hand"), which)),
    field(t("proof.their_complaint"), reason),
    el("button", {}, t("proof.open_dispute")),
  );
  return el("details", { class: "card" }, el("summary", {}, t("proof.for_a_player")), filing);
}

/** @param {Dispute} dispute */
export const linkToRuling = ({ id, table_id, hand }) =>
  linkTo({ table: table_id, hand, dispute: id, support: "" });

/** @param {Dispute} dispute */
export function stated({ status, reason, resolution, created_at }) {
  const note = resolution && el("bdi", {}, resolution.note ?? t("proof.erased"));
  return el(
    "div",
    { class: "dispute" },
    row(statusBadge(status), el("small", {}, date(created_at))),
    el("blockquote", { dir: "auto" }, reason ?? t("proof.erased")),
    note && el("p", {}, t("proof.support_says", { note })),
  );
}

/** As one line of support's lists. @param {Dispute} dispute */
export function queued(dispute) {
  const { hand, reason, status, created_at } = dispute;
  return el(
    "li",
    {},
    el(
      "a",
      { href: linkToRuling(dispute) },
      el("bdi", { class: "reason" }, reason ?? t("proof.erased")),
      el("small", {}, `${t("proof.hand_n", { hand })} · ${date(created_at)} `, statusBadge(status)),
    ),
  );
}

/** @param {Dispute["status"]} status */
const statusBadge = (status) =>
  el("span", { class: `badge ${status}` }, wordsFor(`proof.dispute_${status}`));
