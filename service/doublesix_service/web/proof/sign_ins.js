// Tokens that staff minted for a table's players while its match was live.

import { card, el } from "../dom.js";
import { date, t } from "../language.js";
import { nameTag } from "../words.js";
import { warning } from "./warning.js";

/** @param {HandReport["sign_ins"]} minted @param {import("./sitters.js").Sitters} sitters */
export function signIns(minted, sitters) {
  if (!minted.length) return null;
  const lines = minted.map(({ at, by, player_id }) => {
    const who = { by: nameTag(by), name: nameTag(sitters.nameOf({ player_id })) };
    const time = date(at, { dateStyle: "medium", timeStyle: "medium" });
    return el("li", {}, el("span", {}, t("proof.signed_in", who)), el("small", {}, time));
  });
  const list = el("ul", { class: "list tally" }, ...lines);
  return card(t("proof.sign_ins"), warning(t("proof.about_sign_ins")), list);
}
