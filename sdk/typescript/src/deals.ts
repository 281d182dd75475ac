import { atTheDeal, type Logged } from "./entropy.js";
import { canonical, fromHex, sha256, toHex, utf8 } from "./hashes.js";

interface DealRule {
  seats: number;
  size: number;
  highest: number;
  without?: string[];
  needsDouble?: boolean;
  mostDoubles?: number;
}

/** `by` has the default of each option that changes the deal. Their values, as JSON, pick a rule. */
interface Game {
  options: string[];
  by: Record<string, unknown>;
  deals: Record<string, DealRule | undefined>;
}

const LAST_HAND = 1024;
const MOST_ATTEMPTS = 200;

// `make sdk` writes this table from the catalogue of games.
// prettier-ignore
const GAMES: Record<string, Game> = {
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

/** Null for a game or an option that this release does not know, since it may deal otherwise. */
export function dealRuleOf({ type, data }: Logged): DealRule | null {
  if (type !== "table_created" || data.rules_version !== 1) return null;
  if (typeof data.ruleset !== "string" || !Object.hasOwn(GAMES, data.ruleset)) return null;
  const [{ options, by, deals }, given] = [GAMES[data.ruleset], data.options ?? {}];
  if (Object.keys(given).some((name) => !options.includes(name))) return null;
  return deals[JSON.stringify(Object.keys(by).map((name) => given[name] ?? by[name]))] ?? null;
}

/** The first hand's end whose deal is not the one that was committed to. */
export async function firstFalseDeal(events: Logged[], rule: DealRule) {
  const { commitment, fixed_deals } = events[0].data;
  const given = atTheDeal(events).entropy;
  const entropy = Array.from({ length: rule.seats }, (_, seat) => given.get(seat) ?? "");
  let [knownHand, knownSeed] = [0, commitment];
  for (const { seq, type, data } of events) {
    if (type !== "hand_ended") continue;
    const { hand, seed, deal } = data;
    if (!Number.isInteger(hand) || hand <= knownHand || hand > LAST_HAND) return seq;
    if (typeof seed !== "string" || !/^[\da-f]{64}$/.test(seed) || !Array.isArray(deal)) return seq;
    let earlier = fromHex(seed);
    for (let step = knownHand; step < hand; step++) earlier = await sha256(earlier);
    const isFixed = hand <= fixed_deals;
    const due = isFixed ? tilesOf(rule).sort() : await fairDeal(`${seed}:${entropy}`, rule);
    if (toHex(earlier) !== knownSeed) return seq;
    if (canonical(isFixed ? [...deal].sort() : deal) !== canonical(due)) return seq;
    [knownHand, knownSeed] = [hand, seed];
  }
  return null;
}

function tilesOf({ highest, without = [] }: DealRule) {
  const tiles = [];
  for (let high = 0; high <= highest; high++)
    for (let low = 0; low <= high; low++) tiles.push(`${high}-${low}`);
  return tiles.filter((tile) => !without.includes(tile));
}

async function fairDeal(source: string, rule: DealRule) {
  const { seats, size, needsDouble, mostDoubles = Infinity } = rule;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const ranked = tilesOf(rule).map(
      async (tile) => `${toHex(await sha256(utf8(`${source}:${attempt}:${tile}`)))} ${tile}`,
    );
    const deal = (await Promise.all(ranked)).sort().map((each) => each.split(" ")[1]);
    const doubles = Array.from({ length: seats }, (_, seat) =>
      deal.slice(size * seat, size * (seat + 1)).filter((tile) => /^(\d+)-\1$/.test(tile)),
    );
    const most = Math.max(...doubles.map((held) => held.length));
    if ((most > 0 || !needsDouble) && most <= mostDoubles) return deal;
  }
  return null;
}
