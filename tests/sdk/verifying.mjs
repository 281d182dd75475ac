// Reads a JSON list of {log, keys, receipt}, and prints what the SDK makes of each.
import { readFileSync } from "node:fs";
import { verifyLog } from "../../sdk/typescript/dist/index.js";

if (process.argv[2] === "without Ed25519")
  crypto.subtle.importKey = () => Promise.reject(new DOMException("", "NotSupportedError"));
const found = [];
for (const { log, ...given } of JSON.parse(readFileSync(0, "utf8")))
  found.push(await verifyLog(log, given).catch((error) => error.code ?? Promise.reject(error)));
console.log(JSON.stringify(found));
