// One player, for support: who they are, their reports, deals, partners and tables.

import { button, card, el, fill, row } from "../dom.js";
import { date, t, wordsFor } from "../language.js";
import { fairnessCard } from "../proof/fairness.js";
import { linkTo } from "../router.js";
import { pageByPage } from "../screens/paged_list.js";
import { unless } from "../sdk/index.js";
import { namesOf } from "../table/seats.js";
import { matchTitle, nameTag, together } from "../words.js";
import { linkToPlayer, reported } from "./reports.js";
import { ban } from "./sanctions.js";

const WAIT_SECONDS = 25;
const A_PAGE = { limit: 10 };
const ALL_PARTNERS = { limit: 200 };

/**
 * Of one who was erased, only the tables are left. `pair` is the partner who was last checked.
 * @param {Api} api @param {string} id @param {string | null} pair
 */
export async function playerPage(api, id, pair) {
  const [profile, tables] = await Promise.all([
    api.getPlayer(id).catch(unless("not_found")),
    pageByPage(api.listTables({ player_id: [id], ...A_PAGE }), tableLine),
  ]);
  const history = card(t("proof.players_tables"), el("code", {}, id), ...tables);
  const reports = await pageByPage(api.listReports({ player_id: id, ...A_PAGE }), (each) =>
    reported(api, each),
  );
  if (!profile) {
    const { items } = await api.listReports({ player_id: id, limit: 1 });
    const unknown = { id, banned: false, ban_reason: null, banned_until: null };
    const about = card(t("proof.erased"), ban(api, unknown), ...reports);
    return items.length ? [about, history] : [history];
  }
  const [fairness, partners] = await Promise.all([
    api.getFairness(id),
    pageByPage(api.listPartners(id, pair ? ALL_PARTNERS : A_PAGE), (each) =>
      partner(api, id, each, each.player_id === pair),
    ),
  ]);
  return [
    el(
      "section",
      { class: "card" },
      el("h2", {}, nameTag(profile.name)),
      el("small", {}, ...factsOf(profile)),
      ban(api, profile),
    ),
    card(t("moderation.reports_of_player"), ...reports),
    fairnessCard(fairness),
    card(t("moderation.partners"), ...partners),
    history,
  ];
}

/** @param {Profile} profile */
export function playerLine(profile) {
  const name = el("span", {}, nameTag(profile.name), el("small", {}, ...factsOf(profile)));
  const state = el(
    "small",
    {},
    profile.banned && el("span", { class: "badge" }, t("moderation.banned")),
  );
  return el("li", {}, el("a", { href: linkToPlayer(profile.id) }, name, state));
}

/** @param {View} view */
export function tableLine(view) {
  const names = namesOf(view.seats).filter((_, seat) => view.seats[seat].kind !== "open");
  const title = el("span", {}, matchTitle(view), el("small", {}, ...together(names)));
  const status = view.voided ? t("moderation.voided") : wordsFor(`proof.table_${view.status}`);
  const when = el("small", {}, `${date(view.created_at)} `, el("span", { class: "badge" }, status));
  return el("li", {}, el("a", { href: linkTo({ summary: view.id }) }, title, when));
}

/** @param {Profile} profile @returns {Child[]} */
const factsOf = ({ created_at, external_id }) => [
  t("moderation.since", { date: date(created_at) }),
  external_id && " · ",
  external_id && el("bdi", {}, external_id),
];

/** @param {Api} api @param {string} id @param {import("../sdk/index.js").Partner} partner @param {boolean} wasChecked */
function partner(api, id, { player_id, name, hands }, wasChecked) {
  const finding = el("div", { class: "stack", role: "status" });

  async function examine() {
    // In the address, so that Back from an example finds the list again.
    history.replaceState(null, "", linkTo({ support: "player", id, pair: player_id }));
    let found;
    do found = await api.getCollusion(id, { partner_id: player_id, wait: WAIT_SECONDS });
    while (found.status === "pending");
    const links = found.evidence.map(({ table_id, hand, seq }, n) =>
      el(
        "a",
        { class: "button", href: linkTo({ table: table_id, hand, seq, telling: "", support: "" }) },
        t("moderation.example", { number: n + 1 }),
      ),
    );
    fill(finding, el("p", { class: found.flagged && "warning" }, found.explanation), row(...links));
  }

  if (wasChecked) examine();
  return el(
    "li",
    { class: "dispute" },
    row(
      el("a", { href: linkToPlayer(player_id) }, nameTag(name)),
      el("small", {}, t("moderation.hands_together", { count: hands })),
      button(t("moderation.check_pair"), examine),
    ),
    finding,
  );
}
