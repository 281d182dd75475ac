// For the operator: the named keys, and the record of what was done.

import { button, card, copyable, el, field, fill, form, row } from "../dom.js";
import { date, t, wordsFor } from "../language.js";
import { linkTo } from "../router.js";
import { pageByPage } from "../screens/paged_list.js";
import { nameTag } from "../words.js";
import { linkToPlayer } from "./reports.js";

/** @param {Api} api */
export async function staffPage(api) {
  const [keys, actions] = [el("div", { class: "stack" }), el("div", { class: "stack" })];
  const made = el("div", { role: "status" });
  const name = el("input", { required: true, maxlength: 40, autocomplete: "off" });

  async function refresh() {
    fill(keys, ...(await pageByPage(api.listStaffKeys(), keyLine)));
    fill(actions, ...(await pageByPage(api.listStaffActions(), actionLine)));
  }

  /** @param {import("../sdk/index.js").StaffKey} key */
  function keyLine({ id, name, revoked_at }) {
    const revoking = button(t("proof.revoke"), () => api.revokeStaffKey(id).then(refresh));
    const state =
      revoked_at && el("small", {}, t("moderation.revoked", { date: date(revoked_at) }));
    return el("li", {}, nameTag(name), state || revoking);
  }

  const making = form(
    async () => {
      const { key } = await api.createStaffKey({ name: name.value });
      fill(made, copyable(t("moderation.new_key"), key));
      name.value = "";
      await refresh();
    },
    row(field(t("moderation.key_name"), name), el("button", {}, t("moderation.make_key"))),
  );
  await refresh();
  return [card(t("moderation.keys"), making, made, keys), card(t("moderation.actions"), actions)];
}

/** @param {import("../sdk/index.js").StaffAction} action */
function actionLine({ at, by, action, player_id, table_id, reason }) {
  return el(
    "li",
    { class: "dispute" },
    row(
      nameTag(by),
      el("span", { class: "badge" }, wordsFor(`moderation.action_${action}`) ?? action),
      player_id && el("a", { href: linkToPlayer(player_id) }, t("proof.player")),
      table_id && el("a", { href: linkTo({ summary: table_id }) }, t("moderation.table")),
      el("small", {}, date(at)),
    ),
    reason && el("blockquote", { dir: "auto" }, reason),
  );
}
