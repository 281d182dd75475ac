import { type KeptReceipt } from "./entropy.js";
export type Check = "chain" | "signature" | "entropy" | "deal" | "receipt";
export interface LogCheck {
    /**
     * `unknown` is from a newer release. `unproven` failed no check, but is incomplete, or had no
     * `keys`, or its signatures could not be checked here. The rules of play are never checked.
     */
    verdict: "verified" | "failed" | "unknown" | "unproven";
    /** Whether the signatures were checked, and every check that could run passed. */
    valid: boolean;
    /** Those that passed. `signature` needs Ed25519, and `deal` a game and options that it knows. */
    passed: Check[];
    /** The first event that fails the first failing check. */
    failure: {
        seq: number;
        check: Check;
    } | null;
    /** Whether the log reaches the table's end. */
    complete: boolean;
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
 * you kept. Give a file as its text, since `JSON.parse` would hide a member that is there twice.
 * It throws `unusable_file` for what is no log, and `no_webcrypto` where it cannot run.
 */
export declare function verifyLog(exported: unknown, { keys, receipt }?: {
    keys?: Keys;
    receipt?: KeptReceipt;
}): Promise<LogCheck>;
export {};
