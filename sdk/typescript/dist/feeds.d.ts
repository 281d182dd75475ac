import type { Update } from "./table.js";
import type { Scope } from "./timing.js";
import type { Transport } from "./transport.js";
export declare const WAIT_SECONDS = 25;
export declare function feedFor({ options }: Transport): typeof streamed;
/** Events whose view is cut off are dropped, and come again on the next connection. */
declare function streamed(transport: Transport, scope: Scope, table: string, after: number): AsyncGenerator<Update | null>;
export {};
