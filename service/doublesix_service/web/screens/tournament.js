// One tournament, for its players and its organiser, and for a big screen.

import { gameOf } from "../client/games.js";
import { player } from "../client/storage.js";
import { button, card, choice, copyable, download, el, field, fill, row } from "../dom.js";
import { duration, t, wordsFor } from "../language.js";
import { linkTo } from "../router.js";
import { unless } from "../sdk/index.js";
import { ownPart } from "../tournament/entering.js";
import { changes, linked, resultsOf, takeTo } from "../tournament/following.js";
import { organisersTools, rulingButton } from "../tournament/organising.js";
import {
  entrants,
  matches,
  stageOf,
  standingsTable,
  summaryOf,
  titleOf,
  watchLink,
} from "../tournament/results.js";
import { emblem } from "./choices.js";
import { rulesOf, showDeadEnd } from "./lineup.js";

const A_PAGE_MS = 10_000;

/** @param {Visit} visit */
export async function tournament(visit) {
  const { api, known, first } = await linked(visit, "tournament");
  if (!first) return showUnknown(visit);
  const [friends, sender] = await partnersFor(api, first, visit.place.get("partner"));
  const drawOwnPart = ownPart(api, known, friends, sender);
  const [top, tools, own, round, table] = [el("div"), part(), part(), part(), part()];
  let [now, chosenRound, reading] = [first, 0, 0];

  async function drawResults() {
    const [shown, mine] = [chosenRound || now.round, ++reading];
    const results = await resultsOf(api, now, shown);
    if (mine !== reading) return;
    const isMember = now.you?.entry || isOrganiser;
    const list = matches(now, results, (pairing) => [
      (isMember || now.visibility === "public") && watchLink(pairing),
      rulingButton(api, now, pairing, results.standings),
    ]);
    fill(top, banner(now, results.standings));
    round.draw(
      [results, now.status],
      t("tournament.matches"),
      ...(shown ? [rounds(shown), list] : []),
    );
    const title = t(now.round ? "tournament.standings" : "tournament.entries");
    const files = now.round > 0 && downloads(api, now);
    table.draw(
      [results.standings, now.round],
      title,
      standingsTable(now, results.standings),
      files,
    );
  }

  /** @param {number} shown */
  function rounds(shown) {
    /** @type {[number, string][]} */
    const all = Array.from({ length: now.round }, (_, n) => [
      n + 1,
      t("stage.nth", { round: n + 1 }),
    ]);
    const menu = choice(all, shown);
    menu.addEventListener("change", () => {
      chosenRound = +menu.value === now.round ? 0 : +menu.value;
      drawResults();
    });
    return now.round > 1 && now.format !== "knockout" && field(t("tournament.round"), menu);
  }

  // An organiser's first job is to send the link, so theirs is at the top.
  const link = copyable(t("tournament.link"), linkOf(first));
  const isOrganiser = first.organiser_id === player.get()?.id;
  const about = card(
    t("tournament.about"),
    !isOrganiser && link,
    rulesOf(
      { ...first, practice: false },
      gameOf(first.ruleset),
      first.organiser_name,
      [t("create.round_time"), first.round_minutes && duration(60 * first.round_minutes)],
      [t("create.check_in"), duration(first.check_in_seconds)],
    ),
  );
  const main = el(
    "div",
    { class: "stack" },
    top,
    ...[tools, own, round, table].map((each) => each.element),
  );
  document.addEventListener("visibilitychange", () => takeTo(now.you?.table_id), visit);

  let drawn = "";
  for await (now of changes(api, first)) {
    const isFirst = !drawn;
    if (drawn !== (drawn = JSON.stringify(now))) {
      own.draw([now.you, now.status, now.takes_entries], t("home.you"), ...drawOwnPart(now));
      tools.draw(
        [now.status, now.you?.may_start],
        t("organise.title"),
        ...(isOrganiser ? [link] : []),
        ...organisersTools(api, now),
      );
      // A player whose table is ready goes there without waiting for everyone's results.
      takeTo(now.you?.table_id);
      await drawResults();
    }
    if (isFirst)
      visit.show(
        titleOf(now),
        el("div", { class: "columns" }, main, about),
        el("a", { href: linkTo({ scoreboard: now.code }) }, t("tournament.big_screen")),
        el("a", { href: "#tournaments" }, t("tournaments.title")),
      );
  }
}

/** @param {Visit} visit */
export async function scoreboard(visit) {
  const { api, first } = await linked(visit, "scoreboard");
  if (!first) return showUnknown(visit);
  const board = el("div", { class: "scoreboard" });
  const back = el("a", { href: linkTo({ tournament: first.code }) }, t("tournament.back"));
  visit.show(titleOf(first), board, back);
  turnPages(visit.signal);
  let drawn = "";
  for await (const now of changes(api, first)) {
    if (drawn === (drawn = JSON.stringify(now))) continue;
    const results = await resultsOf(api, now, now.round);
    const title = t(now.round ? "tournament.standings" : "tournament.entries");
    const joining = now.takes_entries &&
      !now.round && [el("p", { class: "code" }, now.code), el("p", {}, linkOf(now))];
    fill(
      board,
      banner(now, results.standings),
      joining && card(t("tournament.link"), ...joining),
      now.round > 0 && card(t("tournament.matches"), matches(now, results)),
      card(title, standingsTable(now, results.standings)),
    );
  }
}

/** Nobody scrolls a television, so a long list scrolls by itself until somebody does. @param {AbortSignal} signal */
function turnPages(signal) {
  const turning = setInterval(() => {
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    scrollTo({ top: isAtEnd ? 0 : scrollY + 0.85 * innerHeight });
  }, A_PAGE_MS);
  const stop = () => clearInterval(turning);
  for (const use of ["wheel", "touchstart", "keydown"]) addEventListener(use, stop, { signal });
  signal.addEventListener("abort", stop);
}

/** A card that is drawn again only when what it shows has changed, and is hidden while empty. */
function part() {
  const element = el("section", { class: "card", hidden: true });
  let drawn = "";
  /** @param {unknown} facts @param {string} title @param {Child[]} children */
  function draw(facts, title, ...children) {
    if (drawn === (drawn = JSON.stringify(facts))) return;
    element.hidden = !children.length;
    fill(element, el("h2", {}, title), ...children);
  }
  return { element, draw };
}

/** @param {Tournament} now @param {TournamentStanding[]} standings */
function banner(now, standings) {
  const best = now.status === "finished" ? standings.filter((row) => row.rank === 1) : [];
  const news =
    best.length === 1
      ? [t("tournament.won_by"), " ", ...entrants(best[0])]
      : [wordsFor(`cancelled.${now.cancelled_for}`) ?? stageOf(now)];
  const words = el(
    "div",
    {},
    el("h1", {}, el("bdi", { class: "name" }, titleOf(now))),
    el("p", {}, summaryOf(now)),
    el("p", { class: "stage" }, ...news),
  );
  return el("div", { class: "banner event" }, words, emblem(gameOf(now.ruleset)));
}

/** @param {Api} api @param {Tournament} now */
function downloads(api, { id, code }) {
  const query = { code: code ?? undefined };
  // Where the comma is the decimal mark, a spreadsheet expects semicolons.
  const separator = (1.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma";
  const sheet = async () =>
    download("standings.csv", await api.downloadStandings(id, { ...query, separator }));
  const log = async () => download(`tournament-${id}.json`, await api.exportTournament(id, query));
  return row(button(t("tournament.csv"), sheet), button(t("tournament.export"), log));
}

/** The player's friends, and whoever sent them a link. @param {Api} api @param {Tournament} now @param {string | null} senderId */
async function partnersFor(api, now, senderId) {
  const isOfUse = now.entry_size === 2 && now.takes_entries;
  const all = isOfUse ? await api.listFriends({ limit: 200 }).all() : [];
  const friends = all.filter(({ status }) => status === "friends");
  const isAnother = isOfUse && senderId && senderId !== player.get()?.id;
  const sender = isAnother ? await api.getProfile(senderId).catch(unless("not_found")) : undefined;
  const people = friends.map(({ player_id, name }) => ({ id: player_id, name }));
  return /** @type {const} */ ([people, sender]);
}

/** @param {Tournament} now */
const linkOf = (now) => new URL(linkTo({ tournament: now.code }), location.href).href;

/** @param {Visit} visit */
const showUnknown = (visit) =>
  showDeadEnd(visit, t("tournament.unknown"), t("problem.no_such_tournament_code"));
