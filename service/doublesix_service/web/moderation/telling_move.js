// Why a move is among the examples against a pair.

import { card, el } from "../dom.js";
import { t } from "../language.js";
import { moveInWords } from "../proof/moments.js";
import { nameTag, tileName } from "../words.js";

/** @param {HandReport} report @param {number} seq @param {string[]} names */
export function tellingMove({ steps }, seq, names) {
  const at = steps.findIndex((step) => step.seq === seq);
  const step = steps[at];
  if (step?.type !== "tile_played") return null;
  const { seat } = step.data;
  const across = (seat + step.hands.length / 2) % step.hands.length;
  const showing = [...new Set(Object.values(step.ends))];
  const fitting = step.hands[across].filter((tile) =>
    tile.split("-").some((half) => showing.includes(+half)),
  );
  const facts = {
    name: nameTag(names[seat]),
    partner: nameTag(names[across]),
    move: moveInWords(step.data, steps[at - 1], names),
    count: step.legal_moves.length,
  };
  const outcome = { partner: nameTag(names[across]), showing: showing.map(String) };
  return card(
    t("moderation.why_it_counts"),
    el("p", {}, t("moderation.telling_move", facts)),
    el(
      "p",
      {},
      fitting.length
        ? t("moderation.suited", { ...outcome, fitting: fitting.map(tileName) })
        : t("moderation.suited_later", outcome),
    ),
    el("small", {}, t("moderation.one_is_luck")),
  );
}
