// Signing support in and out.

import { Api } from "../client/api.js";
import { ownProblem } from "../client/problem.js";
import { drafts, supportKey } from "../client/storage.js";
import { button, card, el, field, form, row } from "../dom.js";
import { t } from "../language.js";
import { Problem } from "../sdk/index.js";

// Only support may search by player. A player's token can read disputes too: its own.
const FOR_SUPPORT_ONLY = { player_id: ["00000000-0000-0000-0000-000000000000"] };

/** Asks for the key first, unless this tab has one that is still good. @param {Visit} visit */
export async function asSupport(visit) {
  const kept = supportKey.get();
  if (!kept || !(await isSupportKey(kept, visit.signal))) supportKey.set(await askForKey(visit));
  return new Api(supportKey.get(), visit.signal);
}

export const signOut = () =>
  button(t("proof.sign_out"), () => {
    supportKey.set("");
    drafts.set({});
    location.reload();
  });

/** @param {string} key @param {AbortSignal} signal */
async function isSupportKey(key, signal) {
  try {
    await new Api(key, signal).listTables(FOR_SUPPORT_ONLY);
    return true;
  } catch (error) {
    if (error instanceof Problem && [401, 403].includes(error.status)) return false;
    throw error;
  }
}

/** @param {Visit} visit @returns {Promise<string>} */
function askForKey(visit) {
  return new Promise((resolve) => {
    const key = el("input", { type: "password", required: true, autocomplete: "off" });
    const asking = form(
      async () => {
        const typed = key.value.trim();
        if (await isSupportKey(typed, visit.signal)) resolve(typed);
        else throw ownProblem(t("proof.wrong_key"));
      },
      row(field(t("proof.key"), key), el("button", { class: "primary" }, t("proof.sign_in"))),
    );
    const hint = el("p", { class: "quiet" }, t("proof.key_hint"));
    const title = t("proof.support");
    visit.show(title, el("div", { class: "narrow" }, card(title, asking, hint)));
    key.focus();
  });
}
