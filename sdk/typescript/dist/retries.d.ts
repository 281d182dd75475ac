import type { Call, ClientOptions } from "./transport.js";
/** The failures in a row of one call, and the pauses between them. */
export declare class Retries {
    #private;
    count: number;
    constructor(options: ClientOptions, call: Call);
    /** Waits until it is time for another try, or throws what no other try would mend. */
    after(problem: unknown): Promise<void>;
    /** The call has got through, or is over. */
    end(): void;
}
