import { Problem } from "./problem.js";
export declare function throwIfAborted(signal?: AbortSignal): void;
/** Rejects if the signal aborts first. */
export declare function sleep(ms: number, signal?: AbortSignal): Promise<void>;
/** Some work on the network, which is cut off by `end` or by an outer signal. */
export declare class Scope {
    #private;
    readonly signal: AbortSignal;
    constructor(outer?: AbortSignal);
    readonly end: () => void;
    /** Whatever goes wrong with the step, including its taking too long, is `unreachable`. */
    within<Result>(seconds: number, url: string, step: () => Promise<Result>): Promise<Result>;
}
export declare const unreachable: (url: string) => Problem;
/** The service's time, learnt from the `Date` of its answers. */
export declare class Clock {
    #private;
    now(): number;
    /**
     * A `Date` is in whole seconds, and was written at some time between asking and hearing. So
     * each answer only bounds the difference, and a slow one bounds it loosely.
     */
    learn(date: string | null, askedAt: number): void;
}
