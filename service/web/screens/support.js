// Support's first screen: the search, beside the queue of disputes or one player's tables.

import { card, el, row } from "../dom.js";
import { date, t, wordsFor } from "../language.js";
import { queued } from "../proof/complaints.js";
import { search } from "../proof/search.js";
import { asSupport, signOut } from "../proof/support_key.js";
import { idIn, linkTo } from "../router.js";
import { namesOf } from "../table/seats.js";
import { matchTitle, together } from "../words.js";
import { pageInto } from "./paged_list.js";

/** @typedef {import("../client/api.js").Api} Api */

const STATUSES = /** @type {const} */ (["open", "upheld", "rejected"]);

/** @param {Visit} visit */
export async function support(visit) {
  const api = await asSupport(visit);
  const wanted = visit.place.get("support");
  const found = wanted === "player" ? tablesOf(api, idIn(visit, "id")) : queue(api, wanted);
  visit.show(
    t("proof.support"),
    el("div", { class: "desk stack" }, el("h1", {}, t("proof.support")), search(api), await found),
    wanted === "player" && el("a", { href: linkTo({ support: "open" }) }, t("proof.queue")),
    signOut(),
  );
}

/** @param {Api} api @param {string | null} wanted */
async function queue(api, wanted) {
  const status = STATUSES.find((each) => each === wanted) ?? "open";
  const tabs = STATUSES.map((each) =>
    el(
      "a",
      { class: "button", href: linkTo({ support: each }), "aria-current": each === status },
      t(`proof.tab_${each}`),
    ),
  );
  const disputes = await pageByPage(api.listDisputes({ status }), queued);
  return card(t("proof.oldest_first"), row(...tabs), ...disputes);
}

/** @param {Api} api @param {string} playerId */
async function tablesOf(api, playerId) {
  const tables = await pageByPage(api.listTables({ player_id: [playerId] }), listed);
  return card(t("proof.players_tables"), el("code", {}, playerId), ...tables);
}

/** @param {View} view */
function listed(view) {
  const names = namesOf(view.seats).filter((_, seat) => view.seats[seat].kind !== "open");
  const title = el("span", {}, matchTitle(view), el("small", {}, ...together(names)));
  const status = el("span", { class: "badge" }, wordsFor(`proof.table_${view.status}`));
  const when = el("small", {}, `${date(view.created_at)} `, status);
  return el("li", {}, el("a", { href: linkTo({ summary: view.id }) }, title, when));
}

/** @template Item @param {Listing<Item>} listing @param {(item: Item) => HTMLElement} shown */
async function pageByPage(listing, shown) {
  const list = el("ul", { class: "list" });
  const more = await pageInto(listing, list, shown);
  return [list.children.length ? list : el("p", { class: "quiet" }, t("proof.none")), more];
}
