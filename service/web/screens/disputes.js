// A hand's dispute, as its player files it and as support rules on it.

import { card, choice, el, field, fill, form, row } from "../dom.js";
import { inWords, nameTag } from "../words.js";

/** @typedef {import("../client/api.js").Api} Api */

/** @param {Api} api @param {string} tableId @param {number} hand */
export async function complaint(api, tableId, hand) {
  /** @type {Dispute[]} */
  const own = (await api.all("/disputes")).filter(
    (each) => each.table_id === tableId && each.hand === hand,
  );
  const reason = el("textarea", { required: true, rows: 3 });
  const body = el("div", { class: "stack", tabindex: -1 });
  const filing = form(
    async () => {
      own.push(await api.post(`/tables/${tableId}/disputes`, { hand, reason: reason.value }));
      show();
      body.focus();
    },
    field("What went wrong?", reason),
    el("button", {}, "File a dispute"),
  );
  const show = () =>
    fill(body, ...own.map(stated), own.every(({ status }) => status !== "open") && filing);
  show();
  return card("Dispute this hand", body);
}

/** @param {Api} api @param {string} id @param {View | null} view */
export async function ruling(api, id, view) {
  /** @type {Dispute} */
  const dispute = await api.get(`/disputes/${id}`);
  const name = view?.seats.find(
    (seat) => seat.player_id && seat.player_id === dispute.player_id,
  )?.name;
  const outcome = choice(
    [
      ["", "Choose…"],
      ["rejected", "Reject"],
      ["upheld", "Uphold"],
    ],
    "",
  );
  const note = el("textarea", { required: true, rows: 2 });
  const body = el("div", { class: "stack", tabindex: -1 });
  outcome.required = true;
  const resolving = form(
    async () => {
      const finding = { outcome: outcome.value, note: note.value };
      fill(body, stated(await api.post(`/disputes/${id}/resolution`, finding)));
      body.focus();
    },
    field("Note to the player", note),
    row(field("Outcome", outcome), el("button", { class: "primary" }, "Resolve")),
  );
  fill(body, stated(dispute), dispute.status === "open" && resolving);
  return card(`Dispute of hand ${dispute.hand}`, name && el("p", {}, "From ", nameTag(name)), body);
}

/** @param {Dispute} dispute */
function stated({ status, reason, resolution, created_at }) {
  return el(
    "div",
    { class: "dispute" },
    row(
      el("span", { class: "badge" }, inWords(status)),
      el("small", {}, new Date(created_at).toLocaleString()),
    ),
    el("blockquote", { dir: "auto" }, reason ?? "(erased)"),
    resolution && el("p", {}, "Support: ", el("bdi", {}, resolution.note ?? "(erased)")),
  );
}
