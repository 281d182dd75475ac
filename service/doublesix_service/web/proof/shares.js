// A player's links to a table: making one that opens at this hand, and revoking any.

import { button, card, copyable, el, fill } from "../dom.js";
import { date, t } from "../language.js";
import { unless } from "../sdk/index.js";

/** @param {Api} api @param {string} tableId @param {number} hand */
export async function shares(api, tableId, hand) {
  const list = el("ul", { class: "list shares" });
  const making = button(t("proof.share"), async () => {
    const share = await api.createShare(tableId, { hand });
    list.prepend(listed(share, here(share.url)));
  });

  /** The service gives a link only once, as it is made. @param {Share} share @param {string} [url] */
  function listed({ id, hand, created_at }, url) {
    const revoke = button(t("proof.revoke"), async () => {
      await api.revokeShare(tableId, id).catch(unless("not_found"));
      fill(item, el("small", { role: "status" }, t("proof.revoked")));
      making.focus();
    });
    const title = t("proof.link_to_hand", { hand: hand ?? 1 });
    const item = el(
      "li",
      {},
      el("span", {}, title, el("small", {}, date(created_at))),
      revoke,
      url && copyable(t("proof.anyone_can_watch"), url),
    );
    return item;
  }

  fill(list, ...(await api.listShares(tableId).all()).reverse().map((share) => listed(share)));
  return card(t("proof.sharing"), el("small", {}, t("proof.sharing_hint")), making, list);
}

/** The browser knows the page's address, even if a proxy hides it from the service. @param {string} url */
const here = (url) => new URL(url.slice(url.indexOf("#")), location.href).href;
