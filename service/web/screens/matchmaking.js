// Waiting for a random opponent.

import { Problem, WAIT_SECONDS } from "../client/api.js";
import { asPlayer } from "../client/guest.js";
import { button, card, el } from "../dom.js";
import { idIn, moveOn } from "../router.js";
import { gameName } from "../words.js";

/** @param {Visit} visit */
export async function matchmaking(visit) {
  const api = asPlayer(visit.signal);
  const path = `/matchmaking/${idIn(visit, "ticket")}`;
  let ticket = await api.get(path);

  // This outlives the screen, or one who walked away could be seated with a clock running.
  async function withdraw() {
    if (ticket.status !== "waiting") return;
    try {
      await asPlayer(AbortSignal.timeout(1000 * WAIT_SECONDS)).send("DELETE", path);
    } catch (error) {
      if (error instanceof Problem && error.code === "already_started")
        moveOn({ ticket: ticket.id });
    }
  }
  visit.signal.addEventListener("abort", withdraw);

  const looking = card(
    "Looking for an opponent",
    el(
      "p",
      { class: "waiting" },
      `${gameName(ticket.ruleset)}. If nobody comes soon, the computer plays.`,
    ),
    button("Cancel", () => moveOn({})),
  );
  visit.show("Looking for an opponent", el("div", { class: "narrow" }, looking));
  while (ticket.status === "waiting") ticket = await api.get(`${path}?wait=${WAIT_SECONDS}`);
  if (ticket.status === "expired")
    throw new Problem({ status: 0, detail: "The search lapsed while you were away." });
  moveOn(ticket.table_id ? { play: ticket.table_id } : {});
}
