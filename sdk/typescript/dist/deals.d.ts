export interface Logged {
    seq: number;
    type: string;
    data: Record<string, any>;
}
interface DealRule {
    players?: number;
    hand_size?: number;
    highest?: number;
    without?: string;
    fewestDoubles?: number;
    mostDoubles?: number;
}
/** Null for a table of a game that this release does not know. */
export declare function dealRuleOf({ type, data }: Logged): Required<DealRule> | null;
/** The first hand's end whose deal is not the one that was committed to. */
export declare function firstFalseDeal(events: Logged[], rule: Required<DealRule>): Promise<number | null>;
export {};
