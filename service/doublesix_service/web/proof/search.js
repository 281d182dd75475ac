// Support's one search box. It takes whatever a player can send: a name, a code, an id or a link.

import { ownProblem } from "../client/problem.js";
import { card, el, field, form, row } from "../dom.js";
import { t } from "../language.js";
import { go } from "../router.js";
import { Problem, unless } from "../sdk/index.js";

const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const MAX_NAME = 40;
const MAX_CODE = 64;
const INVITATION = /[#&]join=([\w-]+)/;

/** @param {Api} api */
export function search(api) {
  const text = el("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const finding = form(
    async () => {
      const place = await placeOf(api, text.value.trim()).catch((error) => {
        if (!(error instanceof Problem && [404, 422].includes(error.status))) throw error;
      });
      if (!place) throw ownProblem(t("proof.nothing_found"));
      go(place);
    },
    row(field(t("proof.search_by"), text), el("button", { class: "primary" }, t("proof.search"))),
  );
  return card(t("proof.find"), finding, el("small", {}, t("proof.search_hint")));
}

/** What a text is the room code, the external ID or the name of. @param {Api} api @param {string} text */
export async function lookUp(api, text) {
  /** @template Item @param {Listing<Item>} listing */
  const some = async (listing) =>
    (await listing.page(null).catch(unless("not_found", "invalid_request")))?.items ?? [];
  const [tables, linked, named] = await Promise.all([
    some(api.listTables({ code: text.match(INVITATION)?.[1] ?? text })),
    some(api.searchPlayers({ external_id: text })),
    text.length <= MAX_NAME ? some(api.searchPlayers({ name: text })) : [],
  ]);
  return { tables, linked, named };
}

/** @param {Api} api @param {string} text @returns {Promise<import("../router.js").Place | null>} */
async function placeOf(api, text) {
  const id = text.match(ID)?.[0].toLowerCase();
  const { tables, linked, named } = await lookUp(api, id ? text.slice(0, MAX_CODE) : text);
  const players = [...linked, ...named];
  if (tables.length + players.length > 1) return { support: "found", text };
  if (tables.length) return { summary: tables[0].id };
  if (players.length) return { support: "player", id: players[0].id };
  if (!id) return null;
  const { items } = await api.listTables({ player_id: [id], limit: 1 });
  if (items.length) return { support: "player", id };
  // Unlike the view, this answers for a table whose log is damaged.
  if (await api.listHands(id, { limit: 1 }).page(null).catch(unless("not_found")))
    return { summary: id };
  return { support: "player", id: (await api.getPlayer(id)).id };
}
