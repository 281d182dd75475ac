// Stepping, playing and scrubbing through a hand, with every tile face up.

import { button, el, fill } from "../dom.js";
import { Board } from "../table/board.js";
import { faceUp, plate } from "../table/plates.js";
import { inWords, nameTag, tileName, withNames } from "../words.js";

/** @typedef {{step: Step, at: string, seat?: number, isRefused: boolean, words: () => Child[]}} Moment */

/** @typedef {(seq: number) => string[]} NamesAt A seat can change hands within a hand. */

const STEP_MS = 1100;

export class Timeline {
  #at = 0;
  #playing = 0;
  #plates = [el("div", { class: "plates open" }), el("div", { class: "plates open" })];
  #sentence = el("p", { class: "sentence", role: "status" });
  #play = button("Play", () => this.#toggle(), "primary");

  /** @param {HandReport} report @param {NamesAt} namesAt @param {AbortSignal} signal */
  constructor(report, namesAt, signal) {
    this.namesAt = namesAt;
    this.moments = momentsOf(report, namesAt);
    this.spinner = report.steps.some((step) => "top" in step.ends);
    this.board = new Board(signal);
    const last = this.moments.length - 1;
    this.slider = el("input", {
      type: "range",
      max: last,
      "aria-label": "Step",
      input: (event) => this.#seek(+event.target.value),
    });
    this.entries = this.moments.map(({ isRefused, words }, n) =>
      el("button", { class: isRefused && "refused", click: () => this.#seek(n) }, ...words()),
    );
    this.list = el("ol", { class: "moments" }, ...this.entries.map((entry) => el("li", {}, entry)));
    const marks = this.moments.map(({ isRefused }) => el("i", { class: isRefused && "refused" }));
    this.element = el(
      "section",
      { class: "replay", "aria-label": "Replay" },
      this.#plates[0],
      el("div", { class: "felt" }, this.board.element),
      this.#plates[1],
      el(
        "div",
        { class: "controls" },
        button("Back", () => this.#seek(this.#at - 1)),
        this.#play,
        button("Next", () => this.#seek(this.#at + 1)),
        el("div", { class: "scrubber" }, el("div", { class: "marks" }, ...marks), this.slider),
      ),
      this.#sentence,
    );
    addEventListener("keydown", (event) => this.#key(event), { signal });
    signal.addEventListener("abort", () => this.#stop());
    this.#show(0);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input, textarea, select"))
      return;
    const to = { ArrowLeft: this.#at - 1, ArrowRight: this.#at + 1, Home: 0, End: Infinity }[
      event.key
    ];
    if (to !== undefined) this.#seek(to);
    else if (event.key === " " && target.matches("body, main")) this.#toggle();
    else return;
    event.preventDefault();
  }

  #toggle() {
    if (this.#playing) return this.#stop();
    const step = () => {
      this.#show(this.#at + 1);
      if (this.#at === this.moments.length - 1) this.#stop();
    };
    if (this.#at === this.moments.length - 1) this.#at = -1;
    this.#playing = setInterval(step, STEP_MS);
    this.#play.textContent = "Pause";
    step();
  }

  #stop() {
    clearInterval(this.#playing);
    this.#playing = 0;
    this.#play.textContent = "Play";
  }

  /** @param {number} to */
  #seek(to) {
    this.#stop();
    this.#show(to);
  }

  /** @param {number} to */
  #show(to) {
    const at = (this.#at = Math.max(0, Math.min(to, this.moments.length - 1)));
    const { step, seat, isRefused, words } = this.moments[at];
    const plates = this.namesAt(step.seq).map((name, n) =>
      plate(
        { name, note: `seat ${n}`, score: step.scores[n], acts: n === seat },
        faceUp(step.hands[n]),
      ),
    );
    // Clockwise, from seat 0 at the bottom left.
    fill(this.#plates[0], ...plates.slice(1, 3));
    fill(this.#plates[1], plates[0], plates[3]);
    this.board.draw({
      layout: step.layout,
      spinner: this.spinner,
      latest: step.data.tile,
      isPast: true,
    });
    const time = new Date(this.moments[at].at).toLocaleTimeString();
    fill(
      this.#sentence,
      el("span", {}, ...words()),
      el("small", {}, time, !isRefused && choices(step)),
    );
    this.#sentence.classList.toggle("refused", isRefused);
    this.slider.value = `${at}`;
    this.slider.ariaValueText = `${at + 1} of ${this.moments.length}`;
    this.entries.forEach((entry, n) => {
      entry.ariaCurrent = n === at ? "step" : null;
      entry.tabIndex = n === at ? 0 : -1;
    });
    if (this.list.contains(document.activeElement)) this.entries[at].focus({ preventScroll: true });
    this.list.scrollTop = this.entries[at].offsetTop - this.list.clientHeight / 2;
  }
}

/** The steps, with each refused move after the step at which it arrived. @param {HandReport} report @param {NamesAt} namesAt */
function momentsOf({ steps, refused }, namesAt) {
  /** @param {string} at */
  const stepAt = (at) => steps.findLast((step) => step.at <= at) ?? steps[0];
  return steps.flatMap((step) => {
    const names = namesAt(step.seq);
    const words = () => withNames(step.parts, names);
    /** @type {Moment[]} */
    const moments = [{ step, at: step.at, seat: step.data.seat, isRefused: false, words }];
    for (const { seat, at, tile, end, code } of refused.filter(({ at }) => stepAt(at) === step)) {
      const rest = `${end ? ` on the ${end}` : ""}. Refused: ${inWords(code).toLowerCase()}.`;
      moments.push({
        step,
        at,
        seat,
        isRefused: true,
        words: () => [nameTag(names[seat]), " tried ", tileName(tile), rest],
      });
    }
    return moments;
  });
}

/** @param {Step} step */
function choices({ legal_moves }) {
  const moves = legal_moves.map(({ tile, end }) => (end ? `${tile} ${end}` : tile));
  return moves.length > 0 && ` · Could play ${moves.join(", ")}`;
}
