// A view, moved on by one event. Its `turn` is unknown until the service is asked again.

import { gameOf, sidesAt } from "../client/games.js";
import { branchAt, dutyAt, halvesOf, isDouble, outerHalf, tilesBehind } from "./layout.js";

/** Null for an event whose effect only the rules know. @param {View} before @param {Happening} event */
export function after(before, event) {
  const view = asking(structuredClone(before), false);
  const [{ data }, { layout }] = [event, view];
  const own = view.you?.seat === data.seat ? view.you : null;
  view.seq = event.seq;
  switch (event.type) {
    case "tile_played": {
      /** @type {Move & {seat: number}} */
      const { seat, tile, end, points } = data;
      const branch = end && branchAt(layout, end);
      if (branch && (isDouble(tile) || dutyAt(view))) return null;
      if (branch && branch.seat === seat) branch.marked = false;
      const table = { layout, fits: gameOf(view.ruleset).fits };
      if (end) tilesBehind(layout, end).push({ tile, outer: outerHalf(table, tile, end) });
      else layout.centre = tile;
      view.actions.push({ seat, kind: "play", tile, end });
      view.seats[seat].tiles--;
      score(view, seat, points);
      if (own) own.tiles = own.tiles.filter((held) => held !== tile);
      return view;
    }
    case "tile_drawn":
      view.seats[data.seat].tiles++;
      view.boneyard--;
      if (own) own.tiles = [...own.tiles, ...(event.private?.tiles ?? [])].sort(highestFirst);
      return view;
    case "turn_passed":
      for (const train of layout.branches) train.marked ||= train.seat === data.seat;
      return view;
    case "prize_won":
      score(view, data.seat, data.points);
      return view;
    case "hand_ended":
      return { ...view, scores: data.scores, last_hand: data };
    default:
      return null;
  }
}

/** @param {View} view @param {number} seat @param {number} points */
function score(view, seat, points) {
  for (const member of sidesAt(view).find((side) => side.includes(seat)) ?? [])
    view.scores[member] += points;
}

/** @param {string} one @param {string} other */
function highestFirst(one, other) {
  const [[high, low], [otherHigh, otherLow]] = [one, other].map(halvesOf);
  return otherHigh - high || otherLow - low;
}

/** The view, or the same with nobody to move. @param {View} view @param {boolean} isAsking @returns {View} */
export function asking(view, isAsking) {
  return isAsking
    ? view
    : { ...view, turn: null, you: view.you && { ...view.you, legal_moves: [] } };
}
