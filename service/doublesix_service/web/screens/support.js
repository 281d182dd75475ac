// Support's desk: the search, above a queue, a player or what the search found.

import { playerLine, playerPage, tableLine } from "../moderation/player.js";
import { reported } from "../moderation/reports.js";
import { staffPage } from "../moderation/staff.js";
import { card, el, row } from "../dom.js";
import { t } from "../language.js";
import { queued } from "../proof/complaints.js";
import { lookUp, search } from "../proof/search.js";
import { asSupport, signOut } from "../proof/support_key.js";
import { idIn, linkTo } from "../router.js";
import { pageByPage } from "./paged_list.js";

const STATUSES = /** @type {const} */ (["open", "upheld", "rejected"]);

/** @param {Visit} visit */
export async function support(visit) {
  const api = await asSupport(visit);
  const sections = row(
    el("a", { class: "button", href: linkTo({ support: "open" }) }, t("proof.queue")),
    el("a", { class: "button", href: linkTo({ support: "reports" }) }, t("moderation.reports")),
    el("a", { class: "button", href: linkTo({ support: "staff" }) }, t("moderation.staff")),
  );
  const title = el("h1", {}, t("proof.support"));
  const page = el(
    "div",
    { class: "desk stack" },
    title,
    sections,
    search(api),
    ...(await cards(api, visit)),
  );
  visit.show(t("proof.support"), page, signOut());
}

/** @param {Api} api @param {Visit} visit @returns {Promise<HTMLElement[]>} */
async function cards(api, visit) {
  const wanted = visit.place.get("support");
  if (wanted === "player") return playerPage(api, idIn(visit, "id"), visit.place.get("pair"));
  if (wanted === "staff") return staffPage(api);
  if (wanted === "found") return [await found(api, visit.place.get("text") ?? "")];
  if (wanted === "reports") return [await reports(api, statusIn(visit.place.get("status")))];
  const status = statusIn(wanted);
  const disputes = await pageByPage(api.listDisputes({ status }), queued);
  return [
    card(
      t("proof.oldest_first"),
      tabs(status, (each) => ({ support: each })),
      ...disputes,
    ),
  ];
}

/** @param {Api} api @param {(typeof STATUSES)[number]} status */
async function reports(api, status) {
  const queue = await pageByPage(api.listReports({ status }), (each) => reported(api, each));
  const others = tabs(status, (each) => ({ support: "reports", status: each }));
  return card(t("moderation.reports_oldest_first"), others, ...queue);
}

/** @param {Api} api @param {string} text */
async function found(api, text) {
  const { tables, linked, named } = await lookUp(api, text);
  const exact = [...tables.map(tableLine), ...linked.map(playerLine)];
  return card(
    t("moderation.found"),
    exact.length > 0 && el("ul", { class: "list" }, ...exact),
    ...(named.length || !exact.length
      ? await pageByPage(api.searchPlayers({ name: text }), playerLine)
      : []),
  );
}

/** @param {string | null} wanted */
const statusIn = (wanted) => STATUSES.find((each) => each === wanted) ?? "open";

/** @param {string} status @param {(status: string) => import("../router.js").Place} placeOf */
function tabs(status, placeOf) {
  const links = STATUSES.map((each) =>
    el(
      "a",
      { class: "button", href: linkTo(placeOf(each)), "aria-current": each === status },
      t(`proof.tab_${each}`),
    ),
  );
  return row(...links);
}
