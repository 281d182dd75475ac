// What an organiser can do: start, remove an entry, rule on a match, and cancel.

import { player } from "../client/storage.js";
import { button, choice, el, field, form, row } from "../dom.js";
import { t } from "../language.js";
import { unless } from "../sdk/index.js";
import { openDialog } from "../table/dialog.js";
import { entrants } from "./results.js";

/** @param {Tournament} now */
const organises = (now) => now.organiser_id === player.get()?.id && now.status !== "cancelled";

/** @param {Api} api @param {Tournament} now @returns {Child[]} */
export function organisersTools(api, now) {
  const start = () => api.startTournament(now.id).catch(unless("already_started"));
  const cancel = () =>
    confirm(t("organise.cancel"), t("organise.cancel_warning"), () => api.cancelTournament(now.id));
  const isRunning = organises(now) && !now.ended_at;
  const buttons = [
    now.you?.may_start && button(t("organise.start"), start, "primary"),
    isRunning && button(t("organise.remove"), () => removeOne(api, now)),
    isRunning && button(t("organise.cancel"), cancel),
  ];
  return buttons.some(Boolean) ? [row(...buttons)] : [];
}

/** @param {Api} api @param {Tournament} now @param {Pairing} pairing @param {TournamentStanding[]} standings */
export function rulingButton(api, now, pairing, standings) {
  const stands = now.format === "knockout" && pairing.round < now.round;
  if (!organises(now) || !pairing.table_id || stands) return null;
  return button(t("organise.rule"), () => {
    const sides = standings.filter((each) => pairing.entry_ids.includes(each.entry_id));
    const winner = menuOf(sides, pairing.winner_entry_id);
    const note = el("input", { required: true, maxlength: 500 });
    ask(
      t("organise.rule"),
      () =>
        api.ruleOnPairing(now.id, pairing.id, { winner_entry_id: winner.value, note: note.value }),
      field(t("organise.winner"), winner),
      field(t("organise.note"), note),
    );
  });
}

/** @param {string} title @param {string} warning @param {() => unknown} action */
export const confirm = (title, warning, action) => ask(title, action, el("p", {}, warning));

/** @param {Api} api @param {Tournament} now */
async function removeOne(api, now) {
  const all = await api.listStandings(now.id, { limit: 200 }).all();
  const menu = menuOf(all.filter((each) => each.status === "entered"));
  menu.required = true;
  const remove = () => api.withdrawEntry(now.id, menu.value);
  ask(t("organise.remove"), remove, field(t("record.player"), menu));
}

/** @param {TournamentStanding[]} rows @param {string | null} [chosen] */
function menuOf(rows, chosen) {
  return choice(
    rows.map((each) => [each.entry_id, el("p", {}, ...entrants(each)).textContent ?? ""]),
    chosen ?? "",
  );
}

/** @param {string} title @param {() => unknown} action @param {Child[]} fields */
function ask(title, action, ...fields) {
  const buttons = row(
    button(t("organise.back"), () => dialog.close()),
    el("button", { class: "primary" }, t("organise.confirm")),
  );
  const send = async () => (await action(), dialog.close());
  const dialog = openDialog(
    /** @type {HTMLElement} */ (document.querySelector("main")),
    "question",
    el("h2", {}, title),
    form(send, ...fields, el("p", { role: "alert" }), buttons),
  );
}
