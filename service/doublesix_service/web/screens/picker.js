// Choosing one of many games: first how it is played, and then which.

import { games, hasPairs } from "../client/games.js";
import { el, fill } from "../dom.js";
import { t } from "../language.js";
import { emblem } from "./choices.js";

const KINDS = /** @type {const} */ (["two", "partners", "alone", "family"]);

/** @param {Ruleset} game */
function kindOf(game) {
  if (game.lowest_wins) return "family";
  return game.seats === 2 ? "two" : hasPairs(game) ? "partners" : "alone";
}

/** Choosing a kind also picks its first game. @param {Ruleset} first @param {(game: Ruleset) => void} pick */
export function gamePicker(first, pick) {
  const shelf = el("div", { class: "games", role: "radiogroup", "aria-label": t("home.game") });

  /** @param {Ruleset} chosen */
  function showLike(chosen) {
    const alike = games.filter((game) => kindOf(game) === kindOf(chosen));
    const boxes = alike.map((game) =>
      radio(
        "game",
        game === chosen,
        () => pick(game),
        emblem(game),
        el("b", {}, game.name.text),
        kindOf(game) !== "two" && kindOf(game) !== "partners" && el("small", {}, playersIn(game)),
      ),
    );
    fill(shelf, ...boxes);
  }

  const tabs = KINDS.map((kind) => {
    const usual = games.find((game) => kindOf(game) === kind) ?? first;
    const choose = () => (showLike(usual), pick(usual));
    return radio("kind", kind === kindOf(first), choose, t(`home.kind.${kind}`));
  });
  showLike(first);
  const kinds = { class: "kinds", role: "radiogroup", "aria-label": t("home.kinds") };
  return el("div", { class: "picker" }, el("div", kinds, ...tabs), shelf);
}

/** @param {string} name @param {boolean} checked @param {() => unknown} change @param {Child[]} children */
const radio = (name, checked, change, ...children) =>
  el("label", { class: name }, el("input", { type: "radio", name, checked, change }), ...children);

/** @param {Ruleset} game */
function playersIn({ seats, options: { players } }) {
  return players
    ? t("home.players_between", { least: players.minimum ?? seats, most: players.maximum ?? seats })
    : t("home.players", { count: seats });
}
