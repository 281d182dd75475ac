// Checks an exported log's chain, signatures and deals, as docs/log.md describes them.
// It does not check the moves; `doublesix verify` does. Needs Node.js 18 or later, and nothing else.
//
//     node verify.mjs LOG KEYS
import { createHash, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";

const FORMATS = ["doublesix-log/1", "doublesix-log/2"];

// `make sdk` writes this table from the catalogue of games. `by` has the default of each option
// that changes the deal, and their values, as JSON, pick one of `deals`.
const GAMES = {
  draw: { options: ["target", "blocked_score"], by: {}, deals: {
    "[]": {"seats": 2, "size": 7, "highest": 6},
  } },
  block: { options: ["target", "blocked_score"], by: {}, deals: {
    "[]": {"seats": 2, "size": 7, "highest": 6},
  } },
  all_fives: { options: ["target", "blocked_score", "win_mid_hand"], by: {}, deals: {
    "[]": {"seats": 2, "size": 7, "highest": 6, "needsDouble": true},
  } },
  partner_block: { options: ["target", "blocked_score"], by: {}, deals: {
    "[]": {"seats": 4, "size": 7, "highest": 6},
  } },
  cutthroat: { options: ["target", "ducks", "double_or_nothing", "bonus"], by: {}, deals: {
    "[]": {"seats": 4, "size": 7, "highest": 6},
  } },
  cutthroat_draw: { options: ["target", "players", "hand_size", "hand_score"], by: {"players": 3, "hand_size": 5}, deals: {
    "[3,5]": {"seats": 3, "size": 5, "highest": 6},
    "[3,6]": {"seats": 3, "size": 6, "highest": 6},
    "[3,7]": {"seats": 3, "size": 7, "highest": 6},
    "[4,5]": {"seats": 4, "size": 5, "highest": 6},
    "[4,6]": {"seats": 4, "size": 6, "highest": 6},
    "[4,7]": {"seats": 4, "size": 7, "highest": 6},
  } },
  cutthroat_block: { options: ["target", "players", "hand_size", "hand_score"], by: {"players": 3, "hand_size": 5}, deals: {
    "[3,5]": {"seats": 3, "size": 5, "highest": 6},
    "[3,6]": {"seats": 3, "size": 6, "highest": 6},
    "[3,7]": {"seats": 3, "size": 7, "highest": 6},
    "[4,5]": {"seats": 4, "size": 5, "highest": 6},
    "[4,6]": {"seats": 4, "size": 6, "highest": 6},
    "[4,7]": {"seats": 4, "size": 7, "highest": 6},
  } },
  cutthroat_fives: { options: ["target", "players", "hand_size", "hand_score"], by: {"players": 3, "hand_size": 5}, deals: {
    "[3,5]": {"seats": 3, "size": 5, "highest": 6, "needsDouble": true},
    "[3,6]": {"seats": 3, "size": 6, "highest": 6, "needsDouble": true},
    "[3,7]": {"seats": 3, "size": 7, "highest": 6, "needsDouble": true},
    "[4,5]": {"seats": 4, "size": 5, "highest": 6, "needsDouble": true},
    "[4,6]": {"seats": 4, "size": 6, "highest": 6, "needsDouble": true},
    "[4,7]": {"seats": 4, "size": 7, "highest": 6, "needsDouble": true},
  } },
  partner_fives: { options: ["target", "hand_size", "hand_score"], by: {"hand_size": 5}, deals: {
    "[5]": {"seats": 4, "size": 5, "highest": 6, "needsDouble": true},
    "[6]": {"seats": 4, "size": 6, "highest": 6, "needsDouble": true},
    "[7]": {"seats": 4, "size": 7, "highest": 6, "needsDouble": true},
  } },
  dominican: { options: ["target", "lead", "hand_score", "block_winner", "block_tie", "prizes", "hand_prizes"], by: {}, deals: {
    "[]": {"seats": 4, "size": 7, "highest": 6},
  } },
  puerto_rican: { options: ["target", "lead", "hand_score", "block_winner", "block_tie", "prizes", "hand_prizes"], by: {}, deals: {
    "[]": {"seats": 4, "size": 7, "highest": 6},
  } },
  venezuelan: { options: ["target", "lead", "hand_score", "block_winner", "block_tie", "prizes", "hand_prizes"], by: {}, deals: {
    "[]": {"seats": 4, "size": 7, "highest": 6},
  } },
  cuban: { options: ["target", "lead", "hand_score", "block_winner", "block_tie", "prizes", "hand_prizes"], by: {}, deals: {
    "[]": {"seats": 4, "size": 10, "highest": 9},
  } },
  jamaican_partner: { options: ["target", "six_love"], by: {}, deals: {
    "[]": {"seats": 4, "size": 7, "highest": 6},
  } },
  jamaican_three: { options: ["target", "six_love"], by: {}, deals: {
    "[]": {"seats": 3, "size": 9, "highest": 6, "without": ["0-0"]},
  } },
  brazilian: { options: ["target"], by: {}, deals: {
    "[]": {"seats": 4, "size": 6, "highest": 6, "mostDoubles": 4},
  } },
  mexican_train: { options: ["players", "hands", "double_blank"], by: {"players": 4}, deals: {
    "[2]": {"seats": 2, "size": 15, "highest": 12},
    "[3]": {"seats": 3, "size": 15, "highest": 12},
    "[4]": {"seats": 4, "size": 15, "highest": 12},
    "[5]": {"seats": 5, "size": 12, "highest": 12},
    "[6]": {"seats": 6, "size": 12, "highest": 12},
    "[7]": {"seats": 7, "size": 10, "highest": 12},
    "[8]": {"seats": 8, "size": 10, "highest": 12},
  } },
  chicken_foot: { options: ["players", "hands", "double_blank"], by: {"players": 4}, deals: {
    "[2]": {"seats": 2, "size": 21, "highest": 9},
    "[3]": {"seats": 3, "size": 14, "highest": 9},
    "[4]": {"seats": 4, "size": 11, "highest": 9},
    "[5]": {"seats": 5, "size": 8, "highest": 9},
    "[6]": {"seats": 6, "size": 7, "highest": 9},
    "[7]": {"seats": 7, "size": 6, "highest": 9},
    "[8]": {"seats": 8, "size": 5, "highest": 9},
  } },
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

function fairDeal(seed, mix, { seats, size, highest, without = [], needsDouble, mostDoubles = Infinity }) {
  const tiles = [];
  for (let high = 0; high <= highest; high++) for (let low = 0; low <= high; low++) tiles.push(`${high}-${low}`);
  const isDouble = (tile) => new Set(tile.split("-")).size === 1;
  for (let attempt = 0; ; attempt++) {
    const rank = (tile) => sha256(`${seed}:${mix}:${attempt}:${tile}`);
    const deal = tiles.filter((tile) => !without.includes(tile)).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
    const doubles = Array.from({ length: seats }, (_, seat) => deal.slice(size * seat, size * (seat + 1)).filter(isDouble).length);
    if (Math.max(...doubles) <= mostDoubles && (Math.max(...doubles) > 0 || !needsDouble)) return deal;
  }
}

function dealRule({ ruleset, rules_version, options: given }) {
  const { options = [], by = {}, deals = {} } = (rules_version === 1 && Object.hasOwn(GAMES, ruleset) && GAMES[ruleset]) || {};
  const rule = deals[JSON.stringify(Object.keys(by).map((name) => given[name] ?? by[name]))];
  if (rule && Object.keys(given).every((name) => options.includes(name))) return rule;
  throw new Error("unknown game or option: upgrade this script");
}

function checkDeals(events) {
  const { commitment, fixed_deals } = events[0].data;
  const game = dealRule(events[0].data);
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
  if (!FORMATS.includes(log.format)) throw new Error(`the format is not ${FORMATS.join(" or ")}`);
  checkChain(log, jwks);
  const events = log.events.length === 1 ? "1 event" : `${log.events.length} events`;
  console.log(`The chain and signatures of ${events} hold. Deals that hold: ${checkDeals(log.events)}.`);
} catch (error) {
  console.error(`Usage: node verify.mjs LOG KEYS, both JSON in UTF-8 (${error.message})`);
  process.exit(2);
}
