// Checks an exported log's chain, signatures and deals, as docs/log.md describes them.
// It does not check the moves; `doublesix verify` does. Needs Node.js 18 or later, and nothing else.
//
//     node verify.mjs LOG KEYS
import { createHash, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";

const SEATS = { draw: 2, block: 2, all_fives: 2, partner_block: 4, cutthroat: 4 };
const TILES = [];
for (let high = 0; high <= 6; high++) for (let low = 0; low <= high; low++) TILES.push(`${high}-${low}`);

const sha256 = (data, encoding = "hex") => createHash("sha256").update(data).digest(encoding);

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${Object.keys(value).sort().map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`)}}`;
}

function fail(check, seq) {
  console.log(`FALSE: the ${check} check fails at event ${seq}.`);
  process.exit(1);
}

function checkChain(log, jwks) {
  const keys = new Map();
  for (const { crv, kty, x } of jwks.keys) {
    const key = { crv, kty, x };
    keys.set(sha256(canonical(key), "base64url"), createPublicKey({ key, format: "jwk" }));
  }
  let before = { seq: 0, hash: "0".repeat(64), at: "" };
  for (const event of log.events) {
    const { table_id, seq, type, at, data, prev_hash, hash } = event;
    const linked = table_id === log.table_id && seq === before.seq + 1 && prev_hash === before.hash;
    const intact = hash === sha256(canonical({ table_id, seq, type, at, data, prev_hash }));
    if (!linked || !intact || at < before.at) fail("chain", before.seq + 1);

    const text = Buffer.from(`doublesix-event-v1:${table_id}:${seq}:${hash}`);
    const key = keys.get(event.key_id);
    if (!key || !verify(null, text, key, Buffer.from(event.signature, "base64url"))) fail("signature", seq);
    before = event;
  }
}

function fairDeal(seed, mix, ruleset) {
  for (let attempt = 0; ; attempt++) {
    const rank = (tile) => sha256(`${seed}:${mix}:${attempt}:${tile}`);
    const deal = [...TILES].sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
    if (ruleset !== "all_fives" || deal.slice(0, 14).some((tile) => tile[0] === tile[2])) return deal;
  }
}

function checkDeals(events) {
  const { ruleset, commitment, fixed_deals } = events[0].data;
  const entropy = Array(SEATS[ruleset]).fill("");
  let [started, hands, seed] = [false, 0, commitment];
  for (const { seq, type, data } of events) {
    if (type === "hand_started") started = true;
    if (type === "entropy_added" && !started) entropy[data.seat] = data.value;
    if (type === "player_left" && !started) entropy[data.seat] = "";
    if (type !== "hand_ended") continue;
    if (!/^[0-9a-f]{64}$/.test(data.seed) || sha256(Buffer.from(data.seed, "hex")) !== seed) fail("deal", seq);
    [hands, seed] = [hands + 1, data.seed];
    const fair = canonical(fairDeal(seed, entropy.join(","), ruleset));
    if (hands > fixed_deals && canonical(data.deal) !== fair) fail("deal", seq);
  }
  return hands;
}

try {
  const [log, jwks] = [2, 3].map((n) => JSON.parse(new TextDecoder().decode(readFileSync(process.argv[n]))));
  if (log.format !== "doublesix-log/1") throw new Error("the format is not doublesix-log/1");
  checkChain(log, jwks);
  const { ruleset, rules_version } = log.events[0].data;
  if (!Object.hasOwn(SEATS, ruleset) || rules_version !== 1) throw new Error("unknown game: upgrade this script");
  console.log(`The chain and signatures of ${log.events.length} events hold, as do ${checkDeals(log.events)} deals.`);
} catch (error) {
  console.error(`Usage: node verify.mjs LOG KEYS, both JSON in UTF-8 (${error.message})`);
  process.exit(2);
}
