import type { Receipt } from "./schemas.js";
export type Check = "chain" | "signature" | "deal" | "receipt";
export interface LogCheck {
    /** Whether every check that could run passed. The rules of play are never among them. */
    valid: boolean;
    /** Those that passed. `signature` needs Ed25519, and `deal` a game and options that it knows. */
    passed: Check[];
    /** The first event that fails the first failing check. */
    failure: {
        seq: number;
        check: Check;
    } | null;
    /** False if the keys were taken from the log itself. */
    keysTrusted: boolean;
    events: number;
    hands: number;
    /** So many hands, from the first, were chosen by a practice table's creator. */
    fixedDeals: number;
}
type Keys = {
    keys: unknown[];
};
/**
 * Checks an export on this device. Give it `keys` from `listKeys()` and the last `receipt` that
 * you kept. It throws `unusable_file` for what is no log, and `no_webcrypto` where it cannot run.
 */
export declare function verifyLog(exported: unknown, { keys, receipt }?: {
    keys?: Keys;
    receipt?: Receipt;
}): Promise<LogCheck>;
export {};
