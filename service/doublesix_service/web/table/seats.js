// Who is in each seat of a view, and what the page calls them.

import { player } from "../client/storage.js";
import { t } from "../language.js";

// By seat, so that a letter stays put when another seat changes hands. Seat 0 is seldom a bot's,
// so it has the last.
const LETTERS = "ABCDEFGH";

/**
 * By seat. A letter tells apart the bots at a larger table, and people who have one name.
 * @param {NamedSeat[]} seats
 */
export function namesOf(seats) {
  const names = seats.map(({ seat, kind, name, level }) =>
    kind === "bot" && level ? t("table.bot", { level }) : (name ?? t("shell.seat", { seat })),
  );
  return names.map((name, seat) => {
    const isOneOfMany = seats[seat].kind === "bot" && seats.length > 2;
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    const letter = LETTERS[(seat || Math.max(seats.length, 4)) - 1];
    return isOneOfMany || isShared ? `${name} (${letter})` : name;
  });
}

/** How this browser's player came out of a match that is over. @param {View} view */
export const ownStanding = (view) =>
  view.standings?.find((standing) => standing.player_id === player.get()?.id);

/** The seat that this browser's player has, or had in a match that is over. @param {View} view */
export const ownSeat = (view) => view.you?.seat ?? ownStanding(view)?.seat;

/** The names of those whom this browser's player plays with. @param {View} view */
export const othersAt = (view) =>
  namesOf(view.seats).filter(
    (_, seat) => seat !== ownSeat(view) && view.seats[seat].kind !== "open",
  );
