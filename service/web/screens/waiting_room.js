// A table that has not started: giving entropy, inviting friends, and starting it.

import { Problem, randomHex, sleep } from "../client/api.js";
import { Feed } from "../client/feed.js";
import { keepReceipt, player } from "../client/storage.js";
import { button, card, copyable, el, fill, row } from "../dom.js";
import { go, linkTo } from "../router.js";
import { matchTitle, nameTag } from "../words.js";

const ENTROPY_MS = 3000;

/**
 * The view to begin from: the last before the first deal.
 * @param {Visit} visit @param {import("../client/api.js").Api} api @param {View} view
 * @returns {Promise<View>}
 */
export async function waitForStart(visit, api, view) {
  const path = `/tables/${view.id}`;
  const me = player.get()?.id;
  const seats = el("ul", { class: "list", "aria-live": "polite" });
  const hostAway = el("p", { role: "status" });

  /** @type {Set<number>} */
  const mixed = new Set();
  let hostHasSat = false;
  let starting = new AbortController();

  async function start() {
    try {
      await api.post(`${path}/start`);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "already_started")) throw error;
    }
  }
  async function leave() {
    await api.post(`${path}/leave`);
    go({});
  }
  const startNow = button("Fill with bots and start", start);
  const leaving = button("Leave", leave);

  // Only now, with the commitment seen and its receipt kept, can entropy bind the house.
  if (view.you || view.seats.some((seat) => seat.reserved_for === me)) {
    view = keepReceipt(await api.post(`${path}/join`, { entropy: randomHex() }));
  }
  const link = new URL(linkTo({ join: view.code }), location.href).href;
  const inviting = el(
    "div",
    { class: "stack", hidden: true },
    el("p", {}, "Room code ", el("b", { class: "code" }, view.code)),
    copyable("Link for a friend", link),
  );

  visit.show(
    "Waiting",
    el(
      "div",
      { class: "narrow" },
      card(matchTitle(view), inviting, seats, hostAway, row(startNow, view.you && leaving)),
    ),
  );
  startNow.hidden = true;

  try {
    for await (const events of new Feed(api, view.id, 0)) {
      for (const { type, seq, data } of events) {
        if (type === "hand_started") return await api.get(`${path}?at=${seq - 1}`);
        if (type === "player_seated" && data.player_id && data.player_id === view.creator)
          hostHasSat = true;
        if (type === "entropy_added") mixed.add(data.seat);
        if (type === "player_left") mixed.delete(data.seat);
      }

      view = keepReceipt(await api.get(path));
      const mayStart =
        hostHasSat && !sits(view, view.creator) ? view.you !== null : view.creator === me;
      const isFull = view.seats.every((seat) => seat.kind !== "open");
      fill(seats, ...view.seats.map(listed));
      startNow.hidden = isFull || !mayStart;
      inviting.hidden = !view.code || !view.seats.some(isFree);
      fill(
        hostAway,
        isFull && !mayStart && !view.auto_start && "It starts once the host has this table open.",
      );
      starting.abort();
      if (isFull && mayStart && !view.auto_start && view.status === "waiting") {
        starting = new AbortController();
        const allGave = view.seats.every((seat) => !seat.player_id || mixed.has(seat.seat));
        sleep(allGave ? 0 : ENTROPY_MS, AbortSignal.any([starting.signal, api.signal])).then(start);
      }
    }
  } finally {
    starting.abort();
  }
  throw new Problem({ status: 0, detail: "This table was cancelled before it began." });
}

/** @param {Seat} seat */
const isFree = (seat) => seat.kind === "open" && !seat.reserved_for;

/** @param {View} view @param {string | null} playerId */
const sits = (view, playerId) => view.seats.some((seat) => seat.player_id === playerId);

/** @param {Seat} seat */
function listed(seat) {
  if (seat.kind !== "open") return el("li", {}, nameTag(seat.name ?? "A player"));
  return el(
    "li",
    { class: "waiting" },
    isFree(seat) ? "Waiting for a player" : "Waiting for an invited player",
  );
}
