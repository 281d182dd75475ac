import { Problem } from "./problem.js";
import type { Receipt, View } from "./schemas.js";

export interface Logged {
  seq: number;
  type: string;
  data: Record<string, any>;
}

/** What a player sent, and the commitment that they had seen by then. */
export interface OwnEntropy {
  seat: number;
  value: string;
  commitment: string;
}

/** The service's receipt, with the `entropy` that this player put into the deals, if any. */
export type KeptReceipt = Receipt & { entropy?: OwnEntropy };

export type Seen = Pick<View, "commitment" | "practice" | "status">;

/** `seen` is the table as it was read before `value` was sent. */
export function ownEntropy(
  { commitment, practice }: Seen,
  value: string | undefined,
  answer: View,
) {
  const detail = "The table's commitment changed once it had your entropy.";
  if (answer.commitment !== commitment) throw new Problem({ code: "commitment_changed", detail });
  if (!value || practice || answer.entropy_refused || !answer.you) return undefined;
  return { seat: answer.you.seat, value, commitment };
}

/** Each seat's entropy, and who had the seat, as at the first deal. */
export function atTheDeal(events: Logged[]) {
  const [entropy, sitters] = [new Map<unknown, unknown>(), new Map<unknown, unknown>()];
  for (const { seq, type, data } of events) {
    if (type === "hand_started") return { entropy, sitters, seq };
    if (type === "entropy_added") entropy.set(data.seat, data.value);
    if (type === "player_left") entropy.delete(data.seat);
    if (type === "player_seated") sitters.set(data.seat, data.kind);
  }
  return { entropy, sitters, seq: null };
}

/** The event that shows that the house, and not this player, had the say in the deals. */
export function falseEntropy(events: Logged[], own: OwnEntropy): number | null {
  const { commitment, fixed_deals } = events[0].data;
  if (commitment !== own.commitment || fixed_deals !== 0) return 1;
  const { entropy, sitters, seq } = atTheDeal(events);
  const kinds: unknown[] = ["player", "http_bot"];
  const arePlayers = [...entropy.keys()].every((seat) => kinds.includes(sitters.get(seat)));
  return entropy.get(own.seat) === own.value && arePlayers ? null : seq;
}
