// Asking for a rematch, and hearing of another player's offer and what became of it.

import { player } from "../client/storage.js";
import { button, el, fill } from "../dom.js";
import { t } from "../language.js";
import { go } from "../router.js";
import { sleep, unless } from "../sdk/index.js";
import { nameTag } from "../words.js";
import { namesOf, ownSeat } from "./seats.js";

const LOOK_MS = 3000;

export class Rematch {
  /** The last match that these players finished. */
  #played;
  /** An offer that is known to be off. */
  #cancelledId = "";
  /** @type {View | null} */
  #offer = null;
  news = el("p", { class: "offer", role: "status" });
  accept = button(t("rematch.ask"), () => this.#accept(), "primary");
  decline = button(t("rematch.decline"), () => this.#decline());

  /** @param {Api} api @param {View} view @param {(news: Child) => void} say */
  constructor(api, view, say) {
    this.api = api;
    this.say = say;
    this.#played = view;
    this.decline.hidden = true;
  }

  /** The old log has ended, so no event tells of an offer. */
  async watch() {
    await this.#look();
    while ((this.#played.standings?.length ?? 0) > 1) {
      await sleep(LOOK_MS, this.api.signal);
      if (!document.hidden) await this.#look();
    }
  }

  /** An offer that stands is read before it is taken up, so that entropy follows the commitment. */
  async #accept() {
    await this.#look();
    const { id } = this.#offer ?? (await this.api.rematch(this.#played.id));
    go({ play: id });
  }

  async #decline() {
    if (this.#offer) await this.api.leaveTable(this.#offer.id);
    await this.#look();
  }

  async #look() {
    let next = await this.#next();
    for (; next?.status === "finished"; next = await this.#next()) this.#played = next;
    const offer = (this.#offer = next?.status === "cancelled" ? null : next);
    const invitation = offer?.seats.some((seat) => seat.reserved_for === player.get()?.id);
    this.accept.textContent = t(invitation ? "rematch.join" : offer ? "rematch.go" : "rematch.ask");
    this.decline.hidden = !invitation;
    if (offer && invitation) {
      const host = offer.seats.findIndex((seat) => seat.player_id === offer.creator);
      this.#tell("rematch.offered", namesOf(offer.seats)[host]);
    } else if (next?.status === "cancelled") await this.#tellWhyOff(next);
    else if (next) this.#tell(null);
  }

  /** @returns {Promise<View | null>} */
  async #next() {
    const { rematch_id } = await this.api.getTable(this.#played.id);
    if (!rematch_id || rematch_id === this.#cancelledId) return null;
    // A rematch that has no seat for this player is hidden from them.
    return (await this.api.getTable(rematch_id).catch(unless("not_found"))) ?? null;
  }

  /** @param {View} offer */
  async #tellWhyOff(offer) {
    /** @type {Happening[]} */
    const events = await this.api.listEvents(offer.id).all();
    const leaver = events.findLast(({ type }) => type === "player_left")?.data;
    this.#cancelledId = offer.id;
    if (!leaver || leaver.seat === ownSeat(this.#played)) return this.#tell(null);
    const key = leaver.reason === "declined" ? "rematch.declined" : "rematch.withdrawn";
    this.#tell(key, namesOf(this.#played.seats)[leaver.seat]);
  }

  /** @param {"rematch.offered" | "rematch.declined" | "rematch.withdrawn" | null} key */
  #tell(key, name = "") {
    const words = () => key && t(key, { name: nameTag(name) });
    if (el("p", {}, words()).textContent === this.news.textContent) return;
    fill(this.news, words());
    this.say(words());
  }
}
