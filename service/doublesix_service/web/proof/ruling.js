// A dispute as support reads it, with the form that resolves it.

import { card, choice, el, field, fill, form, row } from "../dom.js";
import { t } from "../language.js";
import { nameTag } from "../words.js";
import { linkToRuling, MAX_TEXT, stated } from "./complaints.js";
import { discard, drafted } from "./drafts.js";
import { warning } from "./warning.js";

/**
 * @param {Api} api @param {Dispute} dispute
 * @param {number} handShown @param {import("./sitters.js").Sitters | null} sitters
 */
export function ruling(api, dispute, handShown, sitters) {
  const { id, hand, player_id } = dispute;
  const outcomes = choice(
    [
      ["", t("proof.choose")],
      ["rejected", t("proof.reject")],
      ["upheld", t("proof.uphold")],
    ],
    "",
  );
  const outcome = drafted(`outcome ${id}`, outcomes);
  const note = drafted(`note ${id}`, el("textarea", { rows: 3, maxlength: MAX_TEXT }));
  const body = el("div", { class: "stack", tabindex: -1 });
  outcome.required = note.required = true;
  const resolving = form(
    async () => {
      const finding = {
        outcome: /** @type {"upheld" | "rejected"} */ (outcome.value),
        note: note.value,
      };
      fill(body, stated(await api.resolveDispute(id, finding)));
      discard(`outcome ${id}`, `note ${id}`);
      body.focus();
    },
    field(t("proof.note"), note),
    row(field(t("proof.outcome"), outcome), el("button", { class: "primary" }, t("proof.resolve"))),
  );
  fill(body, stated(dispute), dispute.status === "open" && resolving);
  const name = player_id && sitters && nameTag(sitters.nameOf({ player_id }));
  const isElsewhere = hand !== handShown;
  return card(
    t("proof.dispute_of_hand", { hand }),
    isElsewhere && warning(t("proof.another_hand", { shown: handShown })),
    isElsewhere && el("a", { href: linkToRuling(dispute) }, t("proof.show_hand", { hand })),
    name && el("p", {}, t("proof.from", { name })),
    body,
  );
}
