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
export type KeptReceipt = Receipt & {
    entropy?: OwnEntropy;
};
export type Seen = Pick<View, "commitment" | "practice" | "status">;
/** `seen` is the table as it was read before `value` was sent. */
export declare function ownEntropy({ commitment, practice }: Seen, value: string | undefined, answer: View): {
    seat: number;
    value: string;
    commitment: string;
} | undefined;
/** Each seat's entropy, and who had the seat, as at the first deal. */
export declare function atTheDeal(events: Logged[]): {
    entropy: Map<unknown, unknown>;
    sitters: Map<unknown, unknown>;
    seq: number;
} | {
    entropy: Map<unknown, unknown>;
    sitters: Map<unknown, unknown>;
    seq: null;
};
/** The event that shows that the house, and not this player, had the say in the deals. */
export declare function falseEntropy(events: Logged[], own: OwnEntropy): number | null;
