// Taking a seat by a room code, or by a link that holds one.

import { randomHex } from "../client/api.js";
import { knownName, named } from "../client/guest.js";
import { card, el, field, form, row } from "../dom.js";
import { go, moveOn } from "../router.js";

/** @param {string | null} known */
export function nameInput(known) {
  return el("input", { value: known, placeholder: "Guest", autocomplete: "nickname" });
}

/** @param {import("../client/api.js").Api} api @param {string} code */
export async function joinByCode(api, code, travel = go) {
  travel({ play: (await api.post("/tables/join", { code, entropy: randomHex() })).id });
}

/** @param {Visit} visit */
export async function invitation({ signal, place, show }) {
  const name = nameInput(await knownName(signal));
  const join = async () =>
    joinByCode(await named(signal, name.value), place.get("join") ?? "", moveOn);
  const asking = form(
    join,
    row(field("Your name", name), el("button", { class: "primary" }, "Take a seat")),
  );
  show(
    "Invitation",
    el("div", { class: "narrow" }, card("You are invited to play dominoes", asking)),
  );
  name.focus();
}
