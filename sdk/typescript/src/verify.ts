import { dealRuleOf, firstFalseDeal, type Logged } from "./deals.js";
import { canonical, fromBase64url, sha256, toBase64url, toHex, utf8 } from "./hashes.js";
import { Problem } from "./problem.js";
import type { Receipt } from "./schemas.js";

export type Check = "chain" | "signature" | "deal" | "receipt";

export interface LogCheck {
  /** Whether every check that could run passed. The rules of play are never among them. */
  valid: boolean;
  /** Those that passed. `signature` needs Ed25519, and `deal` a game and options that it knows. */
  passed: Check[];
  /** The first event that fails the first failing check. */
  failure: { seq: number; check: Check } | null;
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

const FORMATS: unknown[] = ["doublesix-log/1", "doublesix-log/2"];
const MOST_DEPTH = 16;
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const TEXTS = ["table_id", "type", "at", "prev_hash", "hash", "key_id", "signature"];

/**
 * Checks an export on this device. Give it `keys` from `listKeys()` and the last `receipt` that
 * you kept. It throws `unusable_file` for what is no log, and `no_webcrypto` where it cannot run.
 */
export async function verifyLog(
  exported: unknown,
  { keys, receipt }: { keys?: Keys; receipt?: Receipt } = {},
): Promise<LogCheck> {
  if (!globalThis.crypto?.subtle)
    throw new Problem({ code: "no_webcrypto", detail: "This needs WebCrypto, and so HTTPS." });
  const log = wellFormed(exported);
  const { events } = log;
  const own = await signedBy(log);
  const signed = keys ? await signedBy(keys) : own;
  const rule = dealRuleOf(events[0]);
  const passed: Check[] = [];
  const result = (failure: LogCheck["failure"]) => ({
    valid: !failure,
    passed,
    failure,
    keysTrusted: !!keys,
    events: events.length,
    hands: events.filter(({ type }) => type === "hand_ended").length,
    fixedDeals: Number(events[0].data.fixed_deals) || 0,
  });

  for (const [n, event] of events.entries()) {
    if (!(await follows(event, events[n - 1])) || event.table_id !== log.table_id)
      return result({ seq: n + 1, check: "chain" });
    if (signed && !(await signed(event))) return result({ seq: n + 1, check: "signature" });
  }
  passed.push("chain");
  if (signed) passed.push("signature");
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

function wellFormed(log: unknown): Keys & { table_id: unknown; events: Entry[] } {
  if (!isObject(log) || !FORMATS.includes(log.format))
    throw unusable(`It is not a ${FORMATS.join(" or ")} export.`);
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

const unusable = (detail: string) => new Problem({ code: "unusable_file", detail });
