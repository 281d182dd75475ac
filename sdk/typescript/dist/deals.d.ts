import { type Logged } from "./entropy.js";
interface DealRule {
    seats: number;
    size: number;
    highest: number;
    without?: string[];
    needsDouble?: boolean;
    mostDoubles?: number;
}
/** Null for a game or an option that this release does not know, since it may deal otherwise. */
export declare function dealRuleOf({ type, data }: Logged): DealRule | null;
/** The first hand's end whose deal is not the one that was committed to. */
export declare function firstFalseDeal(events: Logged[], rule: DealRule): Promise<number | null>;
export {};
