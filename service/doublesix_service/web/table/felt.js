// A table as one seat, or a watcher, sees it.

import { gameOf, hasBranches, sidesAt } from "../client/games.js";
import { button, el, fill, row } from "../dom.js";
import { number, t } from "../language.js";
import { matchTitle, nameTag } from "../words.js";
import { Board } from "./board.js";
import { Branches } from "./branches.js";
import { openDialog } from "./dialog.js";
import { Hand } from "./hand.js";
import { faceDown, faceUp, plate } from "./plates.js";
import { namesOf, ownSeat } from "./seats.js";

const HURRY_SECONDS = 10;
const WARNING_MS = 6000;

export class Felt {
  #others = el("div", { class: "plates" });
  #facts = el("p", { class: "facts" });
  #news = el("p", { class: "news", role: "log" });
  #warning = el("p", { class: "caution", role: "alert" });
  #warningTimer = 0;
  #own = el("div");
  #turn = el("p", { role: "status" });
  #clock = el("b", { class: "clock", role: "timer" });
  #corner = el("div", { class: "corner" });
  #sideline = el("div", { class: "sideline" });
  /** @type {string | null} */
  #deadline = null;
  /** The player's seat, which stays nearest after they have left it. @type {number | undefined} */
  #seat;

  /** @param {Api} api @param {Ruleset} game @param {(move: Move) => unknown} play */
  constructor(api, game, play) {
    const { signal } = api;
    this.now = () => api.now();
    this.game = game;
    this.board = hasBranches(game) ? new Branches() : new Board(signal);
    this.hand = new Hand(this.board, play, hasBranches(game));
    const help = button("?", () => this.#explain(), "help");
    help.ariaLabel = t("home.how_to_play");
    this.element = el(
      "div",
      { class: "table" },
      this.#others,
      el(
        "div",
        { class: "felt" },
        this.#facts,
        help,
        this.#corner,
        this.board.element,
        this.#news,
        this.#warning,
      ),
      el("div", { class: "own" }, this.#own, el("div", { class: "turn" }, this.#turn, this.#clock)),
      el("div", { class: "rack" }, this.hand.element, this.#sideline),
    );
    const ticking = setInterval(() => this.#tick(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {Child} [words] */
  say(words) {
    fill(this.#news, el("span", {}, words));
  }

  /** Unlike news, it outlasts the next event. @param {Child} [words] */
  warn(words) {
    fill(this.#warning, words);
    clearTimeout(this.#warningTimer);
    this.#warningTimer = setTimeout(() => fill(this.#warning), WARNING_MS);
  }

  /** In place of the tiles of a player who has no seat. @param {Child[]} children */
  sideline(...children) {
    fill(this.#sideline, ...children);
  }

  /** A button for the corner across from the help. @param {HTMLElement} control */
  offer(control) {
    fill(this.#corner, control);
  }

  /** @param {number} seat @param {View} view */
  sitAt(seat, view) {
    this.#seat = seat;
    this.draw(view);
  }

  /** @param {View} view @param {{acting?: number, advice?: Lesson["expects"]}} more */
  draw(view, { acting = view.turn?.seat, advice } = {}) {
    const { seats, you } = view;
    this.#seat = ownSeat(view) ?? this.#seat;
    const [own, ...others] = seats.map((_, n) =>
      this.#plate(view, ((this.#seat ?? 0) + n) % seats.length, acting),
    );
    fill(this.#own, own);
    fill(this.#others, ...others);
    fill(this.#facts, ...factsOf(view).map((fact) => el("span", {}, fact)));
    const latest = view.actions.findLast((action) => action.tile)?.tile;
    this.board.draw({
      layout: view.layout,
      ends: view.ends,
      spinner: this.game.layout === "spinner",
      fits: this.game.fits,
      names: namesOf(seats),
      seat: this.#seat,
      isAsked: Boolean(you?.legal_moves.length),
      latest,
    });
    this.hand.draw(you?.tiles ?? [], you?.legal_moves ?? [], advice);
    const turn = el("span", {}, whoseTurn(view, acting));
    if (turn.textContent !== this.#turn.textContent) fill(this.#turn, turn);
    this.#turn.classList.toggle("yours", Boolean(you?.legal_moves.length));
    this.#deadline = view.turn?.deadline ?? null;
    this.#tick();
  }

  /** @param {View} view @param {number} seat @param {number | undefined} acting */
  #plate(view, seat, acting) {
    const { last_hand, bonus } = view;
    const notes = [
      this.#roleOf(view, seat),
      bonus[seat] && t("table.bonus", { bonus: bonus[seat] }),
    ];
    // Larger hands do not fit on a plate, and the result shows them.
    const isRevealed = last_hand?.hand === view.hand_number && !hasBranches(this.game);
    const revealed = isRevealed && faceUp(last_hand.hands[seat], false);
    return plate(
      {
        name: namesOf(view.seats)[seat],
        note: notes.filter(Boolean).join(", "),
        score: view.scores[seat],
        acts: seat === acting,
      },
      seat !== this.#seat && (revealed || faceDown(view.seats[seat].tiles)),
      ...colours(view, seat),
    );
  }

  /** @param {View} view @param {number} seat */
  #roleOf(view, seat) {
    if (this.#seat === undefined) return null;
    if (seat === this.#seat)
      return t(view.seats[seat].kind === "bot" ? "table.your_seat" : "table.you");
    return sideOf(view, seat) === sideOf(view, this.#seat) && t("table.partner");
  }

  #explain() {
    const dialog = openDialog(
      this.element,
      "question",
      el("h2", {}, this.game.name.text),
      el("p", {}, this.game.how_to_play.text),
      row(button(t("result.close"), () => dialog.close(), "primary")),
    );
  }

  #tick() {
    const seconds = Math.max(0, Math.floor((Date.parse(this.#deadline ?? "") - this.now()) / 1000));
    this.#clock.hidden = !this.#deadline;
    this.#clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    this.#clock.textContent =
      seconds >= 3600
        ? number(Math.floor(seconds / 3600), { style: "unit", unit: "hour" })
        : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  }
}

/** @param {View} view @param {number} seat */
const sideOf = (view, seat) => sidesAt(view).findIndex((side) => side.includes(seat));

/** A badge and a bar toward the target, in the colour of the seat's side. @param {View} view @param {number} seat */
function colours(view, seat) {
  const { kind, name } = view.seats[seat];
  const shared = { "data-side": sideOf(view, seat), "aria-hidden": true };
  const initial = kind === "player" && name ? [...name][0] : null;
  const bar = el("i", { class: "race", ...shared });
  const { target } = view.options;
  bar.style.setProperty("--part", `${target ? Math.min(1, view.scores[seat] / target) : 1}`);
  return [el("i", { class: "avatar", "data-initial": initial, ...shared }), bar];
}

/** @param {View} view */
function factsOf(view) {
  const [hand, { hands }] = [view.hand_number || 1, view.options];
  return [
    hands ? gameOf(view.ruleset).name.text : matchTitle(view),
    view.rated && t("table.rated"),
    hands ? t("proof.hand_of", { hand, hands }) : t("table.hand", { hand }),
    view.stake > 1 && t("table.stake", { stake: view.stake }),
    gameOf(view.ruleset).has_boneyard && t("table.boneyard", { count: view.boneyard }),
  ].filter(Boolean);
}

/** @param {View} view @param {number | undefined} acting @returns {Child} */
function whoseTurn(view, acting) {
  if (view.you?.legal_moves.length) return t("table.your_turn");
  if (view.status === "finished") return t("table.over");
  if (acting === undefined || acting === view.you?.seat) return null;
  return t("table.to_play", { name: nameTag(namesOf(view.seats)[acting]) });
}
