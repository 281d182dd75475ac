// Choosing a game and whom to play it with.

import { Api } from "../client/api.js";
import { asPlayer, knownName, named } from "../client/guest.js";
import { lastGame, player } from "../client/storage.js";
import { button, card, choice, el, field, fill, form, row } from "../dom.js";
import { go, linkTo } from "../router.js";
import { gameName, namesOf, together } from "../words.js";
import { nextInCareer } from "./career.js";
import { joinByCode, nameInput } from "./invitation.js";
import { optionFields } from "./options.js";

const BOTS_AFTER_SECONDS = 20;
const LISTED_TABLES = 8;
const LEVELS = Array.from({ length: 10 }, (_, n) => n + 1);
/** @type {[string, string][]} */
const CLOCKS = [
  ["", "None"],
  ["30", "30 seconds"],
  ["120", "2 minutes"],
  ["86400", "A day"],
];

/** @param {Visit} visit */
export async function home({ signal, show }) {
  /** @type {[Ruleset[], string | null]} */
  const [games, known] = await Promise.all([
    new Api(null, signal).all("/rulesets"),
    knownName(signal),
  ]);
  /** @type {[{ruleset: string, level: number}[], View[]]} */
  const [career, tables] = known ? await history(asPlayer(signal)) : [[], []];

  const name = nameInput(known);
  const level = choice(
    LEVELS.map((n) => [n, `Level ${n}`]),
    2,
  );
  const clock = choice(CLOCKS, "");
  const code = el("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const options = el("div", { class: "options" });
  const standing = el("small");
  let game = games.find(({ ruleset }) => ruleset === lastGame.get()) ?? games[0];
  let chosenOptions = () => ({});

  /** @param {Ruleset} chosen */
  function pick(chosen) {
    game = chosen;
    lastGame.set(game.ruleset);
    const { fields, read } = optionFields(game);
    chosenOptions = read;
    fill(options, field("Computer", level), field("Time for a turn", clock), ...fields);
    const reached = career.find(({ ruleset }) => ruleset === game.ruleset)?.level ?? 1;
    standing.textContent = `Level ${reached} of 10. Win to go up.`;
  }

  const me = () => named(signal, name.value);

  // This page gives entropy once it has seen the commitment, so a table of bots must wait for it.
  /** @param {{kind: string, level?: number}} other */
  async function sitWith(other) {
    const seats = [{ kind: "me" }, ...Array(game.seats - 1).fill(other)];
    const plan = {
      ruleset: game.ruleset,
      options: chosenOptions(),
      turn_seconds: +clock.value || null,
    };
    const auto_start = other.kind === "open";
    go({ play: (await (await me()).post("/tables", { ...plan, seats, auto_start })).id });
  }
  const climb = async () => nextInCareer(await me(), game.ruleset);
  async function findOpponent() {
    const wish = { ruleset: game.ruleset, bots_after_seconds: BOTS_AFTER_SECONDS };
    go({ ticket: (await (await me()).post("/matchmaking", wish)).id });
  }
  async function learn() {
    go({ tutorial: (await (await me()).post("/tutorials")).id });
  }

  const tabs = games.map((each) =>
    el(
      "label",
      { class: "game" },
      el("input", {
        type: "radio",
        name: "game",
        checked: each === game,
        change: () => pick(each),
      }),
      el("b", {}, each.name.text),
      el("small", {}, each.summary),
    ),
  );
  pick(game);
  const choosing = el(
    "section",
    { class: "card" },
    el("h1", {}, "Play dominoes"),
    el("div", { class: "games", role: "radiogroup", "aria-label": "Game" }, ...tabs),
    el("details", {}, el("summary", {}, "Options: level, clock and scoring"), options),
    row(
      button("Play the computer", () => sitWith({ kind: "bot", level: +level.value }), "primary"),
      button("Invite a friend", () => sitWith({ kind: "open" })),
    ),
    el(
      "div",
      { class: "ways" },
      el(
        "div",
        {},
        button("Random opponent", findOpponent),
        el("small", {}, "Rated, on a 30-second clock."),
      ),
      el("div", {}, button("Career", climb), standing),
      el("div", {}, button("Tutorial", learn), el("small", {}, "Learn in three minutes.")),
    ),
  );
  const aside = el(
    "div",
    { class: "stack" },
    card(
      "You",
      field("Your name", name),
      form(
        async () => joinByCode(await me(), code.value),
        row(field("Room code", code), el("button", {}, "Join")),
      ),
    ),
    tables.length > 0 && card("Your tables", el("ul", { class: "list" }, ...tables.map(listed))),
  );
  const links = [
    el("a", { href: "docs" }, "API"),
    el("a", { href: linkTo({ support: "open" }) }, "Support"),
  ];
  show("Play dominoes", el("div", { class: "columns" }, choosing, aside), ...links);
}

/** @param {Api} api @returns {Promise<[any[], View[]]>} */
async function history(api) {
  const lists = [
    "invitations?",
    "tables?status=playing&",
    "tables?status=waiting&",
    "tables?status=finished&",
  ];
  const [career, ...pages] = await Promise.all([
    api.all("/career"),
    ...lists.map((list) => api.get(`/me/${list}limit=${LISTED_TABLES}`)),
  ]);
  return [career, pages.flatMap((page) => page.items)];
}

/** @param {View} view */
function listed(view) {
  const isLesson = view.origin === "tutorial";
  const names = namesOf(view.seats).filter(
    (_, seat) => seat !== view.you?.seat && view.seats[seat].kind !== "open",
  );
  return el(
    "li",
    {},
    el(
      "a",
      { href: linkTo(isLesson ? { tutorial: view.id } : { play: view.id }) },
      el(
        "span",
        {},
        isLesson ? "Tutorial" : gameName(view.ruleset),
        names.length > 0 && " with ",
        ...together(names),
      ),
      el("span", { class: "badge" }, stateOf(view)),
    ),
  );
}

/** @param {View} view */
function stateOf({ status, you, standings }) {
  if (status === "waiting") return you ? "Waiting" : "Invited";
  if (status === "playing") return you?.legal_moves.length ? "Your turn" : "In play";
  const own = standings?.find((standing) => standing.player_id === player.get()?.id);
  if (own?.left) return "Left";
  if (!own?.place) return "Abandoned";
  return own.place === 1 ? "Won" : "Lost";
}
