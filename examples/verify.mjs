// Checks an exported log's chain, signatures and deals, as docs/log.md describes them.
// It does not check the moves; `doublesix verify` does. Needs Node.js 18 or later, and nothing else.
//
//     node verify.mjs LOG KEYS
import { createHash, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";

// How each game deals. Its options `players` and `hand_size` come before `seats` and `size`.
const GAMES = {
  draw: { seats: 2 },
  block: { seats: 2 },
  all_fives: { seats: 2, size: 7, needsDouble: true },
  cutthroat_fives: { needsDouble: true },
  partner_fives: { needsDouble: true },
  brazilian: { size: 6, mostDoubles: 4 },
  jamaican_three: { seats: 3, without: "0-0" },
  cuban: { highest: 9 },
  chicken_foot: { highest: 9 },
  mexican_train: { highest: 12 },
  ...{ partner_block: {}, cutthroat: {}, cutthroat_draw: {}, cutthroat_block: {} },
  ...{ dominican: {}, puerto_rican: {}, venezuelan: {}, jamaican_partner: {} },
};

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

function fairDeal(seed, mix, { seats, size = 0, highest = 6, without, needsDouble, mostDoubles = Infinity }) {
  const tiles = [];
  for (let high = 0; high <= highest; high++) for (let low = 0; low <= high; low++) tiles.push(`${high}-${low}`);
  const isDouble = (tile) => new Set(tile.split("-")).size === 1;
  for (let attempt = 0; ; attempt++) {
    const rank = (tile) => sha256(`${seed}:${mix}:${attempt}:${tile}`);
    const deal = tiles.filter((tile) => tile !== without).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
    const doubles = Array.from({ length: seats }, (_, seat) => deal.slice(size * seat, size * (seat + 1)).filter(isDouble).length);
    if (Math.max(...doubles) <= mostDoubles && (Math.max(...doubles) > 0 || !needsDouble)) return deal;
  }
}

function checkDeals(events) {
  const { ruleset, options, commitment, fixed_deals } = events[0].data;
  const usual = GAMES[ruleset];
  const game = { ...usual, seats: options.players ?? usual.seats ?? 4, size: options.hand_size ?? usual.size };
  const entropy = Array(game.seats).fill("");
  let [started, hands, seed] = [false, 0, commitment];
  for (const { seq, type, data } of events) {
    if (type === "hand_started") started = true;
    if (type === "entropy_added" && !started) entropy[data.seat] = data.value;
    if (type === "player_left" && !started) entropy[data.seat] = "";
    if (type !== "hand_ended") continue;
    if (!/^[0-9a-f]{64}$/.test(data.seed) || sha256(Buffer.from(data.seed, "hex")) !== seed) fail("deal", seq);
    [hands, seed] = [hands + 1, data.seed];
    const fair = canonical(fairDeal(seed, entropy.join(","), game));
    if (hands > fixed_deals && canonical(data.deal) !== fair) fail("deal", seq);
  }
  return hands;
}

try {
  const [log, jwks] = [2, 3].map((n) => JSON.parse(new TextDecoder().decode(readFileSync(process.argv[n]))));
  if (log.format !== "doublesix-log/1") throw new Error("the format is not doublesix-log/1");
  checkChain(log, jwks);
  const { ruleset, rules_version } = log.events[0].data;
  if (!Object.hasOwn(GAMES, ruleset) || rules_version !== 1) throw new Error("unknown game: upgrade this script");
  console.log(`The chain and signatures of ${log.events.length} events hold. Deals that hold: ${checkDeals(log.events)}.`);
} catch (error) {
  console.error(`Usage: node verify.mjs LOG KEYS, both JSON in UTF-8 (${error.message})`);
  process.exit(2);
}
