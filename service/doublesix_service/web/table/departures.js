// Leaving a match: the warning before it, and who has gone.

import { player } from "../client/storage.js";
import { button, el, row } from "../dom.js";
import { t } from "../language.js";
import { openDialog } from "./dialog.js";
import { namesOf } from "./seats.js";

/**
 * Those who left the match and have not come back. Only the log says why, and who sat there.
 * @param {Api} api @param {View} view @returns {Promise<Departure[]>}
 */
export async function departuresFrom(api, view) {
  /** @type {Happening[]} */
  const events = await api.listEvents(view.id, { limit: 1000 }).all();
  const deal = events.findIndex(({ type }) => type === "hand_started");
  const leavings = events.slice(deal).filter(({ type }) => type === "player_left");
  const lastBySeat = new Map(leavings.map((event) => [event.data.seat, event]));
  const gone = [...lastBySeat.values()].filter(({ data }) => data.reason !== "replaced");
  return Promise.all(
    gone.map(async ({ seq, data: { seat, reason } }) => {
      const { seats } = await api.getTable(view.id, { at: seq - 1 });
      const isYou = seats[seat].player_id === player.get()?.id;
      return { seat, name: namesOf(seats)[seat], isYou, byClock: reason === "timeout" };
    }),
  );
}

/** @param {HTMLElement} host @param {View} view @param {() => Promise<unknown>} leave */
export function askBeforeLeaving(host, view, leave) {
  const othersPlayOn = view.seats.length > 2 && view.seats.filter((s) => s.player_id).length > 1;
  const costs = [
    t(view.practice ? "leave.is_practice" : "leave.is_a_loss"),
    view.rated && t("leave.costs_rating"),
    othersPlayOn && t("leave.bot_takes_over"),
  ];
  const dialog = openDialog(
    host,
    "question",
    el("h2", {}, t("leave.question")),
    el("p", {}, costs.filter(Boolean).join(" ")),
    el("p", { role: "alert" }),
    row(
      button(t("leave.stay"), () => dialog.close(), "primary"),
      button(t("leave.confirm"), () => leave().then(() => dialog.close())),
    ),
  );
}
