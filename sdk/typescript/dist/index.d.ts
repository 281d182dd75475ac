export { Client } from "./client.js";
export type { KeptReceipt } from "./entropy.js";
export type { Listing } from "./listing.js";
export { Problem, type ProblemCode, unless } from "./problem.js";
export type * from "./schemas.js";
export type { LiveTable, Update } from "./table.js";
export { sleep } from "./timing.js";
export type { ClientOptions, Trouble } from "./transport.js";
export { type Check, type LogCheck, verifyLog } from "./verify.js";
