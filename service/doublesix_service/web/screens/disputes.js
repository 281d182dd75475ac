// A player's own disputes, and the reference by which support finds them.

import { asPlayer, knownName } from "../client/guest.js";
import { player } from "../client/storage.js";
import { card, copyable, el } from "../dom.js";
import { t } from "../language.js";
import { stated } from "../proof/complaints.js";
import { linkTo } from "../router.js";

/** @param {Visit} visit */
export async function disputes({ signal, show }) {
  const id = (await knownName(signal)) && player.get()?.id;
  const own = id ? await asPlayer(signal).listDisputes({ limit: 200 }).all() : [];
  const title = t("proof.your_disputes");
  const page = el(
    "div",
    { class: "desk stack" },
    el("h1", {}, title),
    ...own.reverse().map(listed),
    !own.length && el("p", { class: "card quiet" }, t("proof.no_disputes")),
    id &&
      card(
        t("proof.asking_support"),
        el("small", {}, t("proof.player_id_hint")),
        copyable(t("proof.your_player_id"), id),
      ),
  );
  show(title, page, el("a", { href: "#" }, t("shell.back")));
}

/** @param {Dispute} dispute */
function listed(dispute) {
  const { table_id, hand } = dispute;
  return card(
    t("proof.dispute_of_hand", { hand }),
    stated(dispute),
    el("a", { href: linkTo({ table: table_id, hand }) }, t("proof.show_hand", { hand })),
  );
}
