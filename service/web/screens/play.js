// A match, from its start or from wherever it has got to.

import { Problem, sleep } from "../client/api.js";
import { Feed } from "../client/feed.js";
import { asPlayer } from "../client/guest.js";
import { keepReceipt, player, quickPace } from "../client/storage.js";
import { button, el } from "../dom.js";
import { go, idIn } from "../router.js";
import { showResult } from "../table/result.js";
import { Stage } from "../table/stage.js";
import { asking } from "../table/steps.js";
import { gameName } from "../words.js";
import { nextInCareer } from "./career.js";
import { waitForStart } from "./waiting_room.js";

// A hand's end adds 5 s to the next turn, and a short clock can spare no more.
const RESULT_ON_A_CLOCK_MS = 4500;
const SHORT_CLOCK_SECONDS = 60;
const EVENT_DUE_MS = 1500;
const REMATCH_LOOK_MS = 3000;

/** @param {Visit} visit */
export async function play(visit) {
  const api = asPlayer(visit.signal);
  let view = keepReceipt(await api.get(`/tables/${idIn(visit, "play")}`));
  if (view.status === "waiting" || view.status === "cancelled")
    view = await waitForStart(visit, api, view);
  await new Match(visit, api, view).follow();
}

class Match {
  #sentTurn = 0;
  #lastHand = button("Last hand", () => this.#result());
  #leave = button("Leave", () => this.#giveUp());
  #return = button("Take my seat back", () => this.api.post(`${this.path}/join`));

  /** @param {Visit} visit @param {import("../client/api.js").Api} api @param {View} view */
  constructor(visit, api, view) {
    this.api = api;
    this.path = `/tables/${view.id}`;
    this.feed = new Feed(api, view.id, view.seq);
    this.stage = new Stage(api, view, (move) => this.#send(move));
    const quick = el("input", {
      type: "checkbox",
      checked: quickPace.get(),
      change: (event) => quickPace.set(event.target.checked),
    });
    const pace = el("label", { class: "check" }, quick, "Quick");
    visit.show(
      gameName(view.ruleset),
      this.stage.felt.element,
      pace,
      this.#lastHand,
      this.#return,
      this.#leave,
    );
    this.#return.hidden = true;
    this.#show(view);
  }

  async follow() {
    await this.#offerReturn();
    for await (const events of this.feed) {
      for (const event of events) {
        await this.stage.act(event);
        if (event.type === "hand_ended") await this.#pauseOn(event.data);
        if (event.type === "player_left" && event.data.reason === "timeout")
          await this.#offerReturn();
      }
      await this.#catchUp();
    }
    this.#result();
    await this.#watchForRematch();
  }

  /** Only a view says who is asked. A later one must wait until its events have been shown. */
  async #catchUp() {
    const view = keepReceipt(await this.api.get(this.path));
    if (view.seq === this.stage.view.seq) this.#show(view);
  }

  /** @param {View} view */
  #show(view) {
    this.stage.show(view);
    if (view.turn?.number === this.#sentTurn) this.stage.felt.draw(asking(view, false));
    const isOver = view.status === "finished";
    this.#lastHand.hidden = !view.last_hand;
    this.#lastHand.textContent = isOver ? "Result" : "Last hand";
    this.#leave.hidden = isOver || !view.you;
    if (isOver || view.you) this.#return.hidden = true;
  }

  /** @param {Move} move */
  async #send({ tile, end }) {
    const { view } = this.stage;
    if (!view.turn) return;
    this.#sentTurn = view.turn.number;
    this.#show(view);
    this.stage.felt.say(`Playing ${tile}…`);
    try {
      keepReceipt(await this.api.post(`${this.path}/moves`, { turn: view.turn.number, tile, end }));
    } catch (error) {
      if (error instanceof Problem) {
        this.#sentTurn = 0;
        this.stage.felt.say();
        await this.#catchUp();
      }
      throw error;
    }
    await sleep(EVENT_DUE_MS, this.api.signal);
    if (this.feed.after === view.seq) this.feed.reconnect();
  }

  /** @param {HandResult} result */
  async #pauseOn(result) {
    const latest = await this.api.get(this.path);
    if (latest.status === "finished" && latest.hand_number === result.hand) return;
    const dialog = this.#dialog(
      result,
      button("Next hand", () => dialog.close(), "primary"),
    );
    const seconds = latest.turn_seconds ?? 0;
    const spareMs = seconds > SHORT_CLOCK_SECONDS ? (1000 * seconds) / 4 : 0;
    if (seconds) setTimeout(() => dialog.close(), RESULT_ON_A_CLOCK_MS + spareMs);
    await new Promise((resolve) => dialog.addEventListener("close", resolve));
  }

  #result() {
    const { view } = this.stage;
    if (!view.last_hand) return;
    const isOver = view.status === "finished";
    const dialog = this.#dialog(
      view.last_hand,
      isOver &&
        view.origin === "career" &&
        button("Next career match", () => nextInCareer(this.api, view.ruleset), "primary"),
      isOver && this.#rematch,
      button("Close", () => dialog.close()),
    );
  }

  /** @param {HandResult} result @param {Child[]} actions */
  #dialog(result, ...actions) {
    const { felt, view } = this.stage;
    felt.element.querySelector("dialog")?.close();
    const dialog = showResult(this.api, felt.element, view, result, ...actions);
    dialog.addEventListener("close", () => felt.hand.takeFocus());
    return dialog;
  }

  #rematch = button("Rematch", async () => go({ play: await this.#rematchId() }), "primary");

  /** An offer that stands is read before it is taken up, so that entropy follows the commitment. */
  async #rematchId() {
    const { rematch_id } = await this.api.get(this.path);
    const offer = rematch_id && (await this.api.get(`/tables/${rematch_id}`));
    if (offer && offer.status !== "cancelled") return offer.id;
    return (await this.api.post(`${this.path}/rematch`)).id;
  }

  /** The old log has ended, so no event tells of another player's offer. */
  async #watchForRematch() {
    const people = this.stage.view.seats.filter((seat) => seat.kind === "player");
    while (people.length > 1 && !this.stage.view.rematch_id) {
      await sleep(REMATCH_LOOK_MS, this.api.signal);
      if (!document.hidden) await this.#catchUp();
    }
    if (people.length < 2) return;
    this.#rematch.textContent = "Join the rematch";
    this.#lastHand.textContent = "Rematch?";
    this.stage.felt.say("A rematch is offered.");
  }

  /** A view does not say who timed out, and only they may come back. */
  async #offerReturn() {
    const { you, status } = this.stage.view;
    if (you || status !== "playing") return;
    let ownSeat = null,
      timedOut = false;
    for (const { type, data } of await this.api.all(`${this.path}/events`)) {
      if (type === "player_seated" && data.player_id === player.get()?.id) ownSeat = data.seat;
      if (type === "player_left" && data.seat === ownSeat) timedOut = data.reason === "timeout";
    }
    this.#return.hidden = !timedOut;
  }

  async #giveUp() {
    if (confirm("Leave this match? It counts as a loss."))
      keepReceipt(await this.api.post(`${this.path}/leave`));
  }
}
