// For the operator: the named keys, and the record of what was done.

import { button, card, choice, copyable, el, field, fill, form, row } from "../dom.js";
import { date, t, wordsFor } from "../language.js";
import { linkTo } from "../router.js";
import { pageByPage } from "../screens/paged_list.js";
import { gameName, nameTag, together } from "../words.js";
import { linkToPlayer } from "./reports.js";

const ROLES = /** @type {const} */ (["moderator", "support", "login"]);

/** @param {Api} api */
export async function staffPage(api) {
  const [keys, actions] = [el("div", { class: "stack" }), el("div", { class: "stack" })];
  const made = el("div", { role: "status" });
  const name = el("input", { required: true, maxlength: 40, autocomplete: "off" });
  const role = choice(
    ROLES.map((each) => [each, t(`moderation.role_${each}`)]),
    ROLES[0],
  );

  async function refresh() {
    fill(keys, ...(await pageByPage(api.listStaffKeys(), keyLine)));
    fill(actions, ...(await pageByPage(api.listStaffActions(), actionLine)));
  }

  /** @param {import("../sdk/index.js").StaffKey} key */
  function keyLine({ id, name, role, revoked_at }) {
    const revoking = button(t("proof.revoke"), () => api.revokeStaffKey(id).then(refresh));
    const state =
      revoked_at && el("small", {}, t("moderation.revoked", { date: date(revoked_at) }));
    const may = el("small", {}, wordsFor(`moderation.role_${role}`) ?? role);
    return el("li", {}, el("span", {}, nameTag(name), " ", may), state || revoking);
  }

  const making = form(
    async () => {
      const { key } = await api.createStaffKey({
        name: name.value,
        role: ROLES[role.selectedIndex],
      });
      fill(made, copyable(t("moderation.new_key"), key));
      name.value = "";
      await refresh();
    },
    row(
      field(t("moderation.key_name"), name),
      field(t("moderation.key_role"), role),
      el("button", {}, t("moderation.make_key")),
    ),
  );
  await refresh();
  return [card(t("moderation.keys"), making, made, keys), card(t("moderation.actions"), actions)];
}

/** @param {import("../sdk/index.js").StaffAction} done */
function actionLine(done) {
  const { at, by, action, player_id, player_name, table_id, subject_id, key_name, reason } = done;
  const game = done.ruleset ? gameName(done.ruleset) : t("moderation.table");
  const dispute = action === "resolve" && { table: table_id, dispute: subject_id, support: "" };
  return el(
    "li",
    { class: "dispute" },
    row(
      nameTag(by),
      el("span", { class: "badge" }, wordsFor(`moderation.action_${action}`) ?? action),
      key_name && nameTag(key_name),
      player_id &&
        el("a", { href: linkToPlayer(player_id) }, nameTag(player_name ?? t("proof.erased"))),
      table_id &&
        el("a", { href: linkTo({ summary: table_id }) }, game, ": ", ...together(done.table_names)),
      dispute && el("a", { href: linkTo(dispute) }, t("moderation.dispute")),
      el("small", {}, date(at)),
    ),
    reason && el("blockquote", { dir: "auto" }, reason),
  );
}
