// Finding a tournament, or organising one.

import { gameOf, games } from "../client/games.js";
import { knownName, named } from "../client/guest.js";
import { lastGame } from "../client/storage.js";
import { card, choice, el, field, fill, form, row } from "../dom.js";
import { t } from "../language.js";
import { go, linkTo } from "../router.js";
import { stageOf, summaryOf, titleOf } from "../tournament/results.js";
import { nameTag } from "../words.js";
import { clockName } from "./choices.js";
import { codeIn } from "./invitation.js";
import { optionsForm } from "./options.js";
import { pageInto } from "./paged_list.js";

const FORMATS = /** @type {const} */ (["swiss", "round_robin", "knockout"]);
const TURN_SECONDS = [15, 30, 60, 120, 86_400];
const ROUND_MINUTES = [0, 15, 30, 45, 60, 90];
const CHECK_IN_SECONDS = [60, 300, 900, 3600, 86_400];
const MOST_ROUNDS = 30;
const A_PAGE = 10;

/** @param {Visit} visit */
export async function tournaments({ signal, show }) {
  await knownName(signal);
  const api = await named(signal, "");
  const lists = await Promise.all([
    listCard(t("tournaments.yours"), api.listMyTournaments({ limit: A_PAGE })),
    listCard(t("tournaments.open"), api.listTournaments({ status: "open", limit: A_PAGE })),
    listCard(t("tournaments.running"), api.listTournaments({ status: "running", limit: A_PAGE })),
  ]);
  const code = el("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const find = async () =>
    go({ tournament: (await api.getTournamentByCode(codeIn(code.value, "tournament"))).code });
  const byCode = form(
    find,
    row(field(t("tournaments.code"), code), el("button", {}, t("tournaments.find"))),
  );
  const words = el(
    "div",
    {},
    el("h1", {}, t("tournaments.title")),
    el("p", {}, t("tournaments.about")),
  );
  show(
    t("tournaments.title"),
    el(
      "div",
      { class: "stack middling" },
      el("div", { class: "banner" }, words),
      el("section", { class: "card" }, byCode),
      ...lists,
      creation(api),
    ),
  );
}

/** None for an empty list. @param {string} title @param {Listing<Tournament>} listing */
async function listCard(title, listing) {
  const list = el("ul", { class: "list tables" });
  const more = await pageInto(listing, list, (each) => {
    const about = el(
      "span",
      {},
      nameTag(titleOf(each)),
      el("small", {}, `${summaryOf(each)} · ${stageOf(each)}`),
    );
    const count = el(
      "span",
      { class: "badge" },
      t("tournaments.count", { count: each.entry_count }),
    );
    return el(
      "li",
      {},
      el("a", { href: linkTo({ tournament: each.code }) }, about, el("span", {}, count)),
    );
  });
  return list.hasChildNodes() && card(title, list, more);
}

/** @param {Api} api */
function creation(api) {
  const fitting = games.filter(
    (game) => game.sides.length === 2 || game.options.players?.minimum === 2,
  );
  const name = el("input", { required: true, maxlength: 80 });
  const game = choice(
    fitting.map((each) => [each.ruleset, each.name.text]),
    lastGame.get(),
  );
  const format = choice(
    FORMATS.map((each) => [each, t(`format.${each}`)]),
    "swiss",
  );
  const rounds = el("input", {
    type: "number",
    min: 1,
    max: MOST_ROUNDS,
    placeholder: t("create.enough"),
  });
  const startsAt = el("input", { type: "datetime-local" });
  const [turn, checkIn] = [times(TURN_SECONDS, 60), times(CHECK_IN_SECONDS, 300)];
  const roundTime = times(
    ROUND_MINUTES.map((minutes) => 60 * minutes),
    0,
  );
  const isPublic = el("input", { type: "checkbox" });
  const [roundsField, about, optionsBox] = [
    field(t("create.rounds"), rounds),
    el("small"),
    el("div"),
  ];
  let options = optionsForm(gameOf(game.value));

  function follow() {
    roundsField.hidden = rounds.disabled = format.value !== "swiss";
    fill(about, t(`format.about.${FORMATS[format.selectedIndex]}`));
    fill(optionsBox, options.element);
  }
  format.addEventListener("change", follow);
  game.addEventListener("change", () => ((options = optionsForm(gameOf(game.value))), follow()));
  follow();

  async function create() {
    const made = await api.createTournament({
      name: name.value,
      ruleset: game.value,
      options: { ...options.read(), ...(gameOf(game.value).options.players && { players: 2 }) },
      format: FORMATS[format.selectedIndex],
      rounds: (!rounds.disabled && +rounds.value) || null,
      starts_at: startsAt.value ? new Date(startsAt.value).toISOString() : null,
      turn_seconds: +turn.value,
      round_minutes: +roundTime.value / 60 || null,
      check_in_seconds: +checkIn.value,
      visibility: isPublic.checked ? "public" : "private",
    });
    go({ tournament: made.code });
  }

  return card(
    t("create.title"),
    form(
      create,
      field(t("create.name"), name),
      row(field(t("home.game"), game), field(t("create.format"), format), roundsField),
      about,
      row(
        field(t("home.clock"), turn),
        field(t("create.round_time"), roundTime),
        field(t("create.check_in"), checkIn),
      ),
      field(t("create.starts_at"), startsAt),
      optionsBox,
      el("label", { class: "check" }, isPublic, t("create.public")),
      el("button", { class: "primary" }, t("create.send")),
    ),
  );
}

/** @param {number[]} seconds @param {number} chosen */
function times(seconds, chosen) {
  return choice(
    seconds.map((each) => [each, clockName(each)]),
    chosen,
  );
}
