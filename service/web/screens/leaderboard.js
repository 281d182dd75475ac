// The players of one game, by rating.

import { gameOrFirst } from "../client/games.js";
import { knownName, named } from "../client/guest.js";
import { lastGame, player } from "../client/storage.js";
import { button, el } from "../dom.js";
import { number, t } from "../language.js";
import { go } from "../router.js";
import { nameTag } from "../words.js";
import { findOpponent } from "./matchmaking.js";
import { pageInto } from "./paged_list.js";
import { gamePicker } from "./picker.js";

const PLAYERS_A_PAGE = 25;

/** @param {Visit} visit */
export async function leaderboard({ signal, place, show }) {
  // Only a player may read a leaderboard, so a newcomer becomes a guest here.
  await knownName(signal);
  const api = await named(signal, "");
  const game = gameOrFirst(place.get("leaderboard") || lastGame.get());

  const rows = el("tbody");
  const [stats, more] = await Promise.all([
    api.getMyStats({ rulesets: game.ruleset }).all(),
    pageInto(api.getLeaderboard(game.ruleset, { limit: PLAYERS_A_PAGE }), rows, ranked),
  ]);
  const rating = stats.find((each) => each.ruleset === game.ruleset)?.rating ?? null;
  const own = rating === null ? t("record.unrated") : t("record.yours", { rating: `${rating}` });

  const banner = el(
    "div",
    { class: "banner" },
    el("div", {}, el("h1", {}, t("record.leaderboards")), el("p", {}, own)),
    gamePicker(game, ({ ruleset }) => go({ leaderboard: ruleset })),
  );
  const heads = [t("record.rank"), t("record.player"), t("record.matches"), t("record.rating")];
  const head = el("tr", {}, ...heads.map((text) => el("th", { scope: "col" }, text)));
  const board = el(
    "section",
    { class: "card" },
    rows.hasChildNodes()
      ? el("table", { class: "rankings" }, el("thead", {}, head), rows)
      : el("p", {}, t("record.nobody")),
    more,
    el("p", { class: "quiet" }, t("record.how_rated")),
    button(t("home.random"), () => findOpponent(api, game.ruleset), "primary"),
  );
  show(
    t("record.leaderboards"),
    el("div", { class: "stack middling" }, banner, board),
    el("a", { href: "#profile" }, t("record.profile")),
  );
}

/** @param {Ranking} ranking */
function ranked({ rank, player_id, name, matches, rating }) {
  return el(
    "tr",
    { "aria-current": player_id === player.get()?.id && "true" },
    el("td", {}, el("span", { class: `rank rank-${rank}` }, rank)),
    el("th", { scope: "row" }, nameTag(name)),
    el("td", {}, number(matches)),
    el("td", {}, el("b", {}, rating)),
  );
}
