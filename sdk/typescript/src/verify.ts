import { dealRuleOf, firstFalseDeal } from "./deals.js";
import { falseEntropy, type KeptReceipt, type Logged } from "./entropy.js";
import { canonical, fromBase64url, sha256, toBase64url, toHex, utf8 } from "./hashes.js";
import { Problem } from "./problem.js";
import type { Receipt } from "./schemas.js";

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
  failure: { seq: number; check: Check } | null;
  /** Whether the log reaches the table's end. */
  complete: boolean;
  /** False if the keys were taken from the log itself. */
  keysTrusted: boolean;
  events: number;
  hands: number;
  /** So many hands, from the first, were chosen by a practice table's creator. */
  fixedDeals: number;
}

type Entry = Logged & Receipt & { at: string; prev_hash: string };
type Keys = { keys: unknown[] };
type Signed = (receipt: Receipt) => Promise<boolean>;

const NEWEST_FORMAT = 2;
const MOST_DEPTH = 16;
const ENDINGS = ["match_ended", "table_cancelled"];
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const TEXTS = ["table_id", "type", "at", "prev_hash", "hash", "key_id", "signature"];

/**
 * Checks an export on this device. Give it `keys` from `listKeys()` and the last `receipt` that
 * you kept. Give a file as its text, since `JSON.parse` would hide a member that is there twice.
 * It throws `unusable_file` for what is no log, and `no_webcrypto` where it cannot run.
 */
export async function verifyLog(
  exported: unknown,
  { keys, receipt }: { keys?: Keys; receipt?: KeptReceipt } = {},
): Promise<LogCheck> {
  if (!globalThis.crypto?.subtle)
    throw new Problem({ code: "no_webcrypto", detail: "This needs WebCrypto, and so HTTPS." });
  const log = wellFormed(typeof exported === "string" ? parsed(exported) : exported);
  const events = log?.events ?? [];
  const ending = events[events.length - (events.at(-1)?.type === "match_voided" ? 2 : 1)];
  const complete = ENDINGS.includes(ending?.type);
  const rule = log && dealRuleOf(events[0]);
  const passed: Check[] = [];
  const result = (failure: LogCheck["failure"]): LogCheck => {
    const valid = !failure && passed.includes("signature");
    const sound = valid && complete && keys ? "verified" : "unproven";
    return {
      verdict: failure ? "failed" : rule ? sound : "unknown",
      valid,
      passed,
      failure,
      complete,
      keysTrusted: !!keys,
      events: events.length,
      hands: events.filter(({ type }) => type === "hand_ended").length,
      fixedDeals: Number(events[0]?.data.fixed_deals) || 0,
    };
  };
  if (!log) return result(null);

  const own = await signedBy(log);
  const signed = keys ? await signedBy(keys) : own;
  for (const [n, event] of events.entries()) {
    if (!(await follows(event, events[n - 1])) || event.table_id !== log.table_id)
      return result({ seq: n + 1, check: "chain" });
    if (signed && !(await signed(event))) return result({ seq: n + 1, check: "signature" });
  }
  passed.push("chain");
  if (signed) passed.push("signature");
  if (receipt?.entropy && receipt.table_id === log.table_id) {
    const seq = falseEntropy(events, receipt.entropy);
    if (seq) return result({ seq, check: "entropy" });
    passed.push("entropy");
  }
  const falseDeal = rule && (await firstFalseDeal(events, rule));
  if (falseDeal) return result({ seq: falseDeal, check: "deal" });
  if (rule) passed.push("deal");
  if (receipt) {
    const { table_id, seq, hash } = receipt;
    const isHeld = table_id === log.table_id && events[seq - 1]?.hash === hash;
    if (!isHeld || (signed && !(await signed(receipt)))) return result({ seq, check: "receipt" });
    passed.push("receipt");
  }
  return result(null);
}

/** JSON that can be read only one way: outside its strings, each colon is a member that was kept. */
function parsed(text: string): unknown {
  let [members, value] = [0, null];
  try {
    value = JSON.parse(text.replace(/^\ufeff/, ""), (_, inner) => {
      if (isObject(inner)) members += Object.keys(inner).length;
      return inner;
    });
  } catch {
    throw unusable("It is not JSON.", "file_not_json");
  }
  const colons = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[^":]+/g, "").length;
  if (colons !== members) throw unusable("It has a member twice.", "json_member_twice");
  return value;
}

async function follows(event: Entry, before = { seq: 0, hash: "0".repeat(64), at: "" }) {
  const { table_id, seq, type, at, data, prev_hash } = event;
  const hash = await sha256(utf8(canonical({ table_id, seq, type, at, data, prev_hash })));
  const isLinked = seq === before.seq + 1 && prev_hash === before.hash;
  return isLinked && TIME.test(at) && at >= before.at && toHex(hash) === event.hash;
}

/** Null where WebCrypto has no Ed25519. */
async function signedBy({ keys }: Keys): Promise<Signed | null> {
  const known = new Map<string, CryptoKey>();
  for (const jwk of keys) {
    const raw = isObject(jwk) && fromBase64url(jwk.x, 32);
    if (!raw) throw unusable("A key is not an Ed25519 key.");
    const named = { crv: "Ed25519", kty: "OKP", x: jwk.x };
    const kid = toBase64url(await sha256(utf8(canonical(named))));
    const ours = Object.entries({ ...named, kid, use: "sig", alg: "EdDSA" });
    if (ours.some(([name, value]) => name in jwk && jwk[name] !== value))
      throw unusable("A key is damaged.");
    try {
      known.set(kid, await crypto.subtle.importKey("raw", raw, "Ed25519", false, ["verify"]));
    } catch (error) {
      if ((error as Error).name === "NotSupportedError") return null;
      throw unusable("A key is damaged.");
    }
  }
  return async ({ table_id, seq, hash, key_id, signature }) => {
    const [key, bytes] = [known.get(key_id), fromBase64url(signature, 64)];
    const text = utf8(`doublesix-event-v1:${table_id}:${seq}:${hash}`);
    return !!key && !!bytes && crypto.subtle.verify("Ed25519", key, bytes, text);
  };
}

/** Null for an export of a newer format. */
function wellFormed(log: unknown): (Keys & { table_id: unknown; events: Entry[] }) | null {
  const format = isObject(log) && typeof log.format === "string" ? log.format : "";
  const version = /^doublesix-log\/([1-9]\d*)$/.exec(format)?.[1];
  if (!isObject(log) || !version) throw unusable("It is not a table's export.");
  if (+version > NEWEST_FORMAT) return null;
  const { table_id, keys, events } = log;
  if (!Array.isArray(keys) || !Array.isArray(events) || !events.length)
    throw unusable("It has no keys or no events.");
  const odd = events.findIndex(
    (event) =>
      !isObject(event) ||
      !TEXTS.every((name) => typeof event[name] === "string") ||
      !Number.isInteger(event.seq) ||
      !isObject(event.data) ||
      isDeeperThan(MOST_DEPTH, event.data),
  );
  if (odd >= 0) throw unusable(`Event ${odd + 1} is malformed.`);
  return { table_id, keys, events };
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

const unusable = (detail: string, message_key = "") =>
  new Problem({ code: "unusable_file", detail, message_key });
