// Reports of conduct: a player's form, and each report as support reads it.

import { MAX_TEXT } from "../proof/complaints.js";
import { button, choice, el, field, fill, form, row } from "../dom.js";
import { date, t, wordsFor } from "../language.js";
import { linkTo } from "../router.js";
import { nameTag } from "../words.js";

const KINDS = /** @type {const} */ (["cheating", "stalling", "abuse"]);

/**
 * @param {Api} api @param {string} tableId @param {import("../proof/sitters.js").Sitters} sitters
 * @param {string | undefined} ownId
 */
export function reportForm(api, tableId, sitters, ownId) {
  const others = sitters.playerIds.filter((id) => id !== ownId);
  if (!others.length) return null;
  const whom = choice(
    others.map((id) => [id, sitters.nameOf({ player_id: id })]),
    others[0],
  );
  const kinds = choice(
    KINDS.map((kind) => [kind, t(`moderation.kind_${kind}`)]),
    KINDS[0],
  );
  const text = el("textarea", { rows: 3, maxlength: MAX_TEXT });
  const thanks = el("p", { role: "status" });
  const filing = form(
    async () => {
      const kind = KINDS[kinds.selectedIndex];
      await api.reportPlayer(whom.value, { kind, table_id: tableId, text: text.value });
      fill(thanks, t("moderation.reported"));
    },
    row(field(t("moderation.whom"), whom), field(t("moderation.kind"), kinds)),
    field(t("moderation.what_happened"), text),
    el("button", {}, t("moderation.send_report")),
    thanks,
  );
  return el(
    "details",
    { class: "card" },
    el("summary", {}, t("moderation.report_a_player")),
    filing,
  );
}

/** @param {Api} api @param {ConductReport} report */
export function reported(api, report) {
  const item = el("li", { class: "dispute", tabindex: -1 });

  /** @param {"upheld" | "rejected"} outcome */
  async function resolve(outcome) {
    draw(await api.resolveReport(report.id, { outcome }));
    item.focus();
  }

  /** @param {ConductReport} now */
  function draw({ player_id, player_name, reporter_id, table_id, kind, text, status, created_at }) {
    fill(
      item,
      row(
        el("a", { href: linkToPlayer(player_id) }, nameTag(player_name ?? t("proof.erased"))),
        el("span", { class: "badge" }, wordsFor(`moderation.kind_${kind}`) ?? kind),
        el("span", { class: `badge ${status}` }, wordsFor(`proof.dispute_${status}`)),
        el("small", {}, date(created_at)),
      ),
      text && el("blockquote", { dir: "auto" }, text),
      row(
        el("a", { class: "button", href: linkToPlayer(reporter_id) }, t("moderation.reporter")),
        table_id &&
          el("a", { class: "button", href: linkTo({ summary: table_id }) }, t("moderation.table")),
        status === "open" && button(t("proof.uphold"), () => resolve("upheld")),
        status === "open" && button(t("proof.reject"), () => resolve("rejected")),
      ),
    );
  }

  draw(report);
  return item;
}

/** @param {string} id */
export const linkToPlayer = (id) => linkTo({ support: "player", id });
