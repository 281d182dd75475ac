import type { Message, ProblemDetails } from "./schemas.js";
/** The service's codes, and those for what only a client can see. */
export type ProblemCode = ProblemDetails["code"] | "unreachable" | "unexpected_answer" | "commitment_changed" | "entropy_changed" | "no_match" | "unusable_file" | "no_webcrypto";
/** A refusal, or a call that got no answer. Branch on `code`. */
export declare class Problem extends Error {
    name: string;
    readonly code: ProblemCode;
    /** 0 if the service did not say this itself. */
    readonly status: number;
    /** With `params`, for saying it in your own words. */
    readonly messageKey: string;
    readonly params: Record<string, unknown>;
    /** For `invalid_request`: what is wrong, by field, as sentences and as keys. */
    readonly errors: Record<string, string[]>;
    readonly faults: Record<string, Message[]>;
    /** Seconds. */
    readonly retryAfter: number;
    constructor(details: Partial<ProblemDetails> & {
        code: ProblemCode;
        detail: string;
    }, retryAfter?: number);
}
/** A proxy may answer with a page of its own. */
export declare function problemIn(answer: Response): Promise<Problem>;
/** For `catch`, where a refusal with one of these codes is no failure. */
export declare function unless(...codes: ProblemCode[]): (error: unknown) => undefined;
