// What a table that has not started is: its host, its game, its rules and who sits where.

import { el } from "../dom.js";
import { t } from "../language.js";
import { standing } from "../table/tiles.js";
import { gameName, nameTag } from "../words.js";
import { clockName, emblem, howToPlay } from "./choices.js";
import { optionsInWords } from "./options.js";

/** @param {Child} title @param {Ruleset | undefined} game @param {Child[]} children */
export function roomCard(title, game, ...children) {
  const art = game
    ? emblem(game)
    : el("span", { class: "emblem", "aria-hidden": "true" }, standing("0-0"));
  const top = el("div", { class: "banner" }, el("h1", {}, title), art);
  return el("section", { class: "narrow card room" }, top, ...children);
}

/** For a link or a table that leads nowhere: what happened, and what to do. @param {Visit} visit @param {string} title @param {string} advice @param {Child[]} actions */
export function showDeadEnd(visit, title, advice, ...actions) {
  const back = el("a", { class: "button", href: "#" }, t("room.own_game"));
  const why = el("p", { role: "alert" }, advice);
  visit.show(title, roomCard(title, undefined, why, ...actions, back));
}

/** @param {TableRules} table @param {Ruleset} game @param {string | null | undefined} host @param {[string, Child][]} more */
export function rulesOf(table, game, host, ...more) {
  /** @type {[string, Child][]} */
  const facts = [
    [t("room.host"), host && nameTag(host)],
    [t("home.game"), gameName(table.ruleset)],
    [t("home.clock"), clockName(table.turn_seconds)],
    ...more,
    ...optionsInWords(game, table.options),
    [t("room.rated"), table.rated && t("home.yes")],
    [t("tables.practice"), table.practice && t("room.fixed_deals")],
  ];
  const lines = facts
    .filter(([, value]) => value)
    .map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  return el("div", {}, el("dl", { class: "rules" }, ...lines), howToPlay(game));
}

/** By team, in a game that has them. @param {RoomSeat[]} seats @param {Ruleset} game @param {number | undefined} own */
export function seatingOf(seats, game, own) {
  /** @param {RoomSeat[]} some */
  const listOf = (some) => el("ul", {}, ...some.map((seat) => chair(seat, seat.seat === own)));
  const teams = game.sides.filter((side) => side.length > 1);
  if (!teams.length) return el("div", { class: "seating" }, listOf(seats));
  const groups = teams.map((side, n) =>
    el(
      "div",
      {},
      el("h2", {}, t("room.team", { team: n + 1 })),
      listOf(side.map((seat) => seats[seat])),
    ),
  );
  return el("div", { class: "seating teams" }, ...groups);
}

/** A view's seats, as an invitation has them. @param {View} view @returns {RoomSeat[]} */
export const seatsAt = (view) =>
  view.seats.map((seat) => ({ ...seat, reserved: seat.reserved_for !== null }));

/** @param {View} view */
export const hostOf = (view) =>
  view.seats.find((seat) => seat.player_id && seat.player_id === view.creator)?.name;

/** @param {RoomSeat} seat */
export const isFree = (seat) => seat.kind === "open" && !seat.reserved;

/** @param {RoomSeat} seat @param {boolean} isOwn */
function chair(seat, isOwn) {
  if (seat.kind === "open") {
    const awaited = seat.reserved ? t("room.seat_held") : t("room.seat_free");
    return el(
      "li",
      { class: isOwn ? "yours free" : "free" },
      isOwn ? t("room.your_seat") : awaited,
    );
  }
  const name = seat.level ? t("table.bot", { level: seat.level }) : (seat.name ?? t("room.player"));
  return el(
    "li",
    { class: isOwn && "yours" },
    nameTag(name),
    isOwn && el("small", {}, t("room.you")),
  );
}
