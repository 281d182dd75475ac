// Support's one search box. It takes whatever a player can send: a code, an id or a link.

import { ownProblem } from "../client/problem.js";
import { card, el, field, form, row } from "../dom.js";
import { t } from "../language.js";
import { go } from "../router.js";
import { Problem } from "../sdk/index.js";

/** @typedef {import("../client/api.js").Api} Api */

const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const INVITATION = /[#&]join=([\w-]+)/;

/** @param {Api} api */
export function search(api) {
  const text = el("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const finding = form(
    async () => {
      const place = await placeOf(api, text.value).catch((error) => {
        if (!(error instanceof Problem && [404, 422].includes(error.status))) throw error;
      });
      if (!place) throw ownProblem(t("proof.nothing_found"));
      go(place);
    },
    row(field(t("proof.search_by"), text), el("button", { class: "primary" }, t("proof.search"))),
  );
  return card(t("proof.find"), finding, el("small", {}, t("proof.search_hint")));
}

/** @param {Api} api @param {string} text @returns {Promise<import("../router.js").Place | null>} */
async function placeOf(api, text) {
  const id = text.match(ID)?.[0].toLowerCase();
  if (!id) {
    const code = text.match(INVITATION)?.[1] ?? text;
    const [table] = (await api.listTables({ code })).items;
    return table ? { summary: table.id } : null;
  }
  const { items } = await api.listTables({ player_id: [id], limit: 1 });
  if (items.length) return { support: "player", id };
  // Unlike the view, this answers for a table whose log is damaged.
  await api.listHands(id, { limit: 1 });
  return { summary: id };
}
