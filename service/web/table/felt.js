// A table as one seat, or a watcher, sees it.

import { now } from "../client/api.js";
import { el, fill } from "../dom.js";
import { matchTitle, nameTag, namesOf } from "../words.js";
import { Board } from "./board.js";
import { Hand } from "./hand.js";
import { faceDown, faceUp, plate } from "./plates.js";

const WITH_BONEYARD = ["draw", "all_fives"];
const HURRY_SECONDS = 10;

export class Felt {
  #others = el("div", { class: "plates" });
  #facts = el("p", { class: "facts" });
  #news = el("p", { class: "news", role: "log" });
  #own = el("div");
  #turn = el("p", { role: "status" });
  #clock = el("b", { class: "clock", role: "timer" });
  /** @type {string | null} */
  #deadline = null;

  /** @param {AbortSignal} signal @param {(move: Move) => unknown} play */
  constructor(signal, play) {
    this.board = new Board(signal);
    this.hand = new Hand(this.board, play);
    this.element = el(
      "div",
      { class: "table" },
      this.#others,
      el("div", { class: "felt" }, this.#facts, this.board.element, this.#news),
      el("div", { class: "own" }, this.#own, el("div", { class: "turn" }, this.#turn, this.#clock)),
      this.hand.element,
    );
    const ticking = setInterval(() => this.#tick(), 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {Child[]} words */
  say(...words) {
    fill(this.#news, el("span", {}, ...words));
  }

  /** @param {View} view @param {{acting?: number, advice?: Lesson["expects"]}} more */
  draw(view, { acting = view.turn?.seat, advice } = {}) {
    const { seats, you } = view;
    const near = you?.seat ?? 0;
    const [own, ...others] = seats.map((_, n) =>
      this.#plate(view, (near + n) % seats.length, acting),
    );
    fill(this.#own, own);
    fill(this.#others, ...others);
    fill(this.#facts, ...factsOf(view).map((fact) => el("span", {}, fact)));
    const latest = view.actions.findLast((action) => action.tile)?.tile;
    this.board.draw({ layout: view.layout, spinner: view.ruleset === "all_fives", latest });
    this.hand.draw(you?.tiles ?? [], you?.legal_moves ?? [], advice);
    const turn = el("span", {}, ...whoseTurn(view, acting));
    if (turn.textContent !== this.#turn.textContent) fill(this.#turn, turn);
    this.#turn.classList.toggle("yours", Boolean(you?.legal_moves.length));
    this.#deadline = view.turn?.deadline ?? null;
    this.#tick();
  }

  /** @param {View} view @param {number} seat @param {number | undefined} acting */
  #plate(view, seat, acting) {
    const { you, last_hand } = view;
    const isPartner = view.ruleset === "partner_block" && you && (you.seat + 2) % 4 === seat;
    const role = seat === you?.seat ? "you" : isPartner ? "partner" : "";
    const note = [role, view.bonus[seat] && `bonus ${view.bonus[seat]}`].filter(Boolean).join(", ");
    const revealed = last_hand?.hand === view.hand_number && faceUp(last_hand.hands[seat]);
    return plate(
      { name: namesOf(view.seats)[seat], note, score: view.scores[seat], acts: seat === acting },
      seat !== you?.seat && (revealed || faceDown(view.seats[seat].tiles)),
    );
  }

  #tick() {
    const seconds = Math.max(0, Math.floor((Date.parse(this.#deadline ?? "") - now()) / 1000));
    this.#clock.hidden = !this.#deadline;
    this.#clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    this.#clock.textContent =
      seconds >= 3600
        ? `${Math.floor(seconds / 3600)} h`
        : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  }
}

/** @param {View} view */
function factsOf(view) {
  return [
    matchTitle(view),
    `Hand ${view.hand_number || 1}`,
    view.stake > 1 && "Worth double",
    WITH_BONEYARD.includes(view.ruleset) && `Boneyard ${view.boneyard}`,
  ].filter(Boolean);
}

/** @param {View} view @param {number | undefined} acting @returns {Child[]} */
function whoseTurn(view, acting) {
  if (view.you?.legal_moves.length) return ["Your turn"];
  if (view.status === "finished") return ["The match is over"];
  if (acting === undefined || acting === view.you?.seat) return [];
  return [nameTag(namesOf(view.seats)[acting]), " to play"];
}
