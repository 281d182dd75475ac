// Who held each seat, and when. A seat can pass to a bot and back within one hand.

import { t } from "../language.js";
import { namesOf } from "../table/seats.js";

export class Sitters {
  #sittings;
  #seats;

  /** @param {Sitting[]} sittings */
  constructor(sittings) {
    this.#sittings = sittings;
    this.#seats = new Set(sittings.map(({ seat }) => seat)).size;
  }

  /** Each person who sat here, once. */
  get playerIds() {
    return [...new Set(this.#sittings.flatMap(({ player_id }) => player_id ?? []))];
  }

  /** Who held a seat at an event. @param {number} seat @param {number} seq */
  at(seat, seq) {
    return this.#sittings.findLast((each) => each.seat === seat && each.seq <= seq);
  }

  /** By seat. @param {number} seq */
  namesAt(seq) {
    return this.#names((seat) => this.at(seat, seq));
  }

  /** The last person in a seat, even if a bot has it now. @param {number} seat */
  ownerOf(seat) {
    const sitting = this.#sittings.findLast((each) => each.seat === seat && each.player_id);
    return this.nameOf({ seat, player_id: sitting?.player_id ?? null });
  }

  /** @param {{seat?: number, player_id: string | null}} who */
  nameOf({ seat, player_id }) {
    const own = player_id && this.#sittings.findLast((each) => each.player_id === player_id);
    if (!own) return seat === undefined ? t("proof.nobody") : t("shell.seat", { seat });
    const names = this.#names((n) => (n === own.seat ? own : this.at(n, Infinity)));
    return names[own.seat] ?? own.name ?? t("shell.seat", { seat: own.seat });
  }

  /** @param {(seat: number) => Sitting | undefined} sitterOf */
  #names(sitterOf) {
    const seats = Array.from({ length: this.#seats }, (_, seat) => sitterOf(seat) ?? { seat });
    return namesOf(/** @type {Seat[]} */ (/** @type {unknown} */ (seats)));
  }
}
