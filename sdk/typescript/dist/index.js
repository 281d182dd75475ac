export { Client } from "./client.js";
export { Problem, unless } from "./problem.js";
export { sleep } from "./timing.js";
export { verifyLog } from "./verify.js";
