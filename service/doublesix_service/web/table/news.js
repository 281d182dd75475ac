// An event in a sentence. An end is named by its number, since the line turns corners.

import { gameOf } from "../client/games.js";
import { t } from "../language.js";
import { awardName, nameTag, tileName } from "../words.js";
import { branchName } from "./branches.js";
import { branchAt, numberAt } from "./layout.js";
import { namesOf } from "./seats.js";

/** @param {Happening} event @param {View} before @param {View} after @returns {Child} */
export function newsOf({ type, data, private: own }, before, after) {
  const isYou = data.seat === before.you?.seat;
  const name = nameTag(namesOf(before.seats)[data.seat]);
  switch (type) {
    case "hand_started":
      return t("news.dealt", { hand: data.hand });
    case "tile_played": {
      const words = { name, move: placing(data, before) };
      if (data.by === "clock")
        return t(isYou ? "news.you_were_late" : "news.other_was_late", words);
      if (!data.end) return t(isYou ? "news.you_opened" : "news.other_opened", words);
      return t(isYou ? "news.you_played" : "news.other_played", words);
    }
    case "tile_drawn":
      return isYou && own
        ? t("news.you_drew", { tile: tileName(own.tiles[0]) })
        : t("news.other_drew", { name });
    case "turn_passed":
      if (after.layout.branches[data.seat]?.marked)
        return isYou ? t("news.you_were_marked") : t("news.other_was_marked", { name });
      return isYou ? t("news.you_passed") : t("news.other_passed", { name });
    case "prize_won": {
      const words = { name, prize: awardName(before.ruleset, data.kind), points: data.points };
      return t(isYou ? "news.you_won_prize" : "news.other_won_prize", words);
    }
    case "player_left":
      if (data.reason === "replaced") return null;
      if (data.reason === "timeout")
        return isYou ? t("news.you_timed_out") : t("news.other_timed_out", { name });
      return isYou ? t("news.you_left") : t("news.other_left", { name });
    case "player_seated":
      if (after.status !== "playing" || !data.player_id) return null;
      return t("news.other_returned", { name: nameTag(namesOf(after.seats)[data.seat]) });
  }
}

/** @param {Move} move @param {View} view */
function placing({ tile, end, points }, { ruleset, layout, seats, you }) {
  const branch = end && branchAt(layout, end);
  if (branch && gameOf(ruleset).layout === "trains") {
    const train = branchName(branch, { layout, names: namesOf(seats), seat: you?.seat });
    return t("news.on_train", { tile: tileName(tile), train });
  }
  const move = end
    ? t("news.on_end", { tile: tileName(tile), number: numberAt(layout, end) })
    : tileName(tile);
  return points > 0 ? t("news.for_points", { move, points }) : move;
}
