// The players of one game, by rating.

import { gameOrFirst } from "../client/games.js";
import { knownName, named } from "../client/guest.js";
import { lastGame, player } from "../client/storage.js";
import { button, card, choice, el, field, rankings, row } from "../dom.js";
import { number, t } from "../language.js";
import { go } from "../router.js";
import { modeName, nameTag } from "../words.js";
import { findOpponent } from "./matchmaking.js";
import { pageInto } from "./paged_list.js";
import { gamePicker } from "./picker.js";

const PLAYERS_A_PAGE = 25;
const PERIODS = /** @type {const} */ (["all", "month", "week"]);
const AMONG = /** @type {const} */ (["everyone", "friends"]);

/** @param {Visit} visit */
export async function leaderboard({ signal, place, show }) {
  // Only a player may read a leaderboard, so a newcomer becomes a guest here.
  await knownName(signal);
  const api = await named(signal, "");
  const game = gameOrFirst(place.get("leaderboard") || lastGame.get());

  const modes = (await api.listModes().all()).filter(({ ruleset }) => ruleset === game.ruleset);
  const query = {
    mode: modes.find(({ name }) => name === place.get("mode"))?.name,
    period: PERIODS.find((each) => each === place.get("period")),
    among: AMONG.find((each) => each === place.get("among")),
  };

  /** @param {keyof typeof query} name @param {[string, string][]} options */
  function filter(name, options) {
    const menu = choice(options, query[name] ?? options[0][0]);
    menu.addEventListener("change", () => go({ ...Object.fromEntries(place), [name]: menu.value }));
    return options.length > 1 && field(t(`boards.${name}`), menu);
  }
  /** @type {[string, string][]} */
  const rules = modes.map((mode) => [mode.name, modeName(mode)]);
  const filters = row(
    filter("mode", [["", t("boards.standard")], ...rules]),
    filter(
      "period",
      PERIODS.map((each) => [each, t(`boards.${each}`)]),
    ),
    filter(
      "among",
      AMONG.map((each) => [each, t(`boards.${each}`)]),
    ),
  );

  const rows = el("tbody");
  const [near, more] = await Promise.all([
    api.getMyRanking(game.ruleset, query),
    pageInto(api.getLeaderboard(game.ruleset, { ...query, limit: PLAYERS_A_PAGE }), rows, ranked),
  ]);
  const isOfGains = (query.period ?? "all") !== "all";
  const unranked = t(isOfGains ? "boards.no_match_yet" : "record.unrated");
  const own = near.me ? t("record.yours", { rating: `${near.me.rating}` }) : unranked;
  const isFarDown = near.me && !rows.querySelector("[aria-current]");

  const banner = el(
    "div",
    { class: "banner" },
    el("div", {}, el("h1", {}, t("record.leaderboards")), el("p", {}, own)),
    gamePicker(game, ({ ruleset }) => go({ leaderboard: ruleset })),
  );
  const score = t(isOfGains ? "boards.gained" : "record.rating");
  const heads = [t("record.rank"), t("record.player"), t("record.matches"), score];
  const around =
    isFarDown &&
    card(t("boards.around"), rankings(heads, el("tbody", {}, ...near.items.map(ranked))));
  const board = el(
    "section",
    { class: "card" },
    filters,
    rows.hasChildNodes() ? rankings(heads, rows) : el("p", {}, t("record.nobody")),
    more,
    el("p", { class: "quiet" }, t("record.how_rated")),
    button(
      t("home.random"),
      () => findOpponent(api, { ruleset: game.ruleset, mode: query.mode }),
      "primary",
    ),
  );
  show(
    t("record.leaderboards"),
    el("div", { class: "stack middling" }, banner, around, board),
    el("a", { href: "#profile" }, t("record.profile")),
  );
}

/** @param {Ranking} ranking */
function ranked({ rank, player_id, name, matches, rating, gained }) {
  return el(
    "tr",
    { "aria-current": player_id === player.get()?.id && "true" },
    el("td", {}, el("span", { class: `rank rank-${rank}` }, rank)),
    el("th", { scope: "row" }, nameTag(name)),
    el("td", {}, number(matches)),
    el(
      "td",
      {},
      el("b", {}, gained === null ? rating : number(gained, { signDisplay: "exceptZero" })),
    ),
  );
}
