// A view, moved on by one event. Its `turn` is unknown until the service is asked again.

import { outerHalf } from "./geometry.js";

/** Null for an event whose effect only the rules know. @param {View} before @param {Happening} event */
export function after(before, event) {
  const view = asking(structuredClone(before), false);
  const { data } = event;
  const own = view.you?.seat === data.seat ? view.you : null;
  view.seq = event.seq;
  switch (event.type) {
    case "tile_played": {
      /** @type {Move & {seat: number}} */
      const { seat, tile, end, points } = data;
      if (end) view.layout[end].push({ tile, outer: outerHalf(view.layout, tile, end) });
      else view.layout.centre = tile;
      view.actions.push({ seat, kind: "play", tile });
      view.seats[seat].tiles--;
      view.scores[seat] += points;
      if (own) own.tiles = own.tiles.filter((held) => held !== tile);
      return view;
    }
    case "tile_drawn":
      view.seats[data.seat].tiles++;
      view.boneyard--;
      if (own) own.tiles = [...own.tiles, ...(event.private?.tiles ?? [])].sort().reverse();
      return view;
    case "turn_passed":
      return view;
    case "hand_ended":
      return { ...view, scores: data.scores, last_hand: data };
    default:
      return null;
  }
}

/** The view, or the same with nobody to move. @param {View} view @param {boolean} isAsking @returns {View} */
export function asking(view, isAsking) {
  return isAsking
    ? view
    : { ...view, turn: null, you: view.you && { ...view.you, legal_moves: [] } };
}
