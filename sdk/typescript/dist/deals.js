import { canonical, fromHex, sha256, toHex, utf8 } from "./hashes.js";
const LAST_HAND = 1024;
const MOST_SEATS = 8;
const MOST_ATTEMPTS = 200;
const GAMES = {
    draw: { players: 2 },
    block: { players: 2 },
    all_fives: { players: 2, fewestDoubles: 1 },
    partner_block: {},
    cutthroat: {},
    cutthroat_draw: {},
    cutthroat_block: {},
    cutthroat_fives: { fewestDoubles: 1 },
    partner_fives: { fewestDoubles: 1 },
    dominican: {},
    puerto_rican: {},
    venezuelan: {},
    cuban: { highest: 9 },
    jamaican_partner: {},
    jamaican_three: { players: 3, without: "0-0" },
    brazilian: { hand_size: 6, mostDoubles: 4 },
    mexican_train: { highest: 12 },
    chicken_foot: { highest: 9 },
};
export function dealRuleOf({ type, data }) {
    if (type !== "table_created" || data.rules_version !== 1)
        return null;
    if (typeof data.ruleset !== "string" || !Object.hasOwn(GAMES, data.ruleset))
        return null;
    const usual = { highest: 6, without: "", fewestDoubles: 0, mostDoubles: Infinity };
    const game = GAMES[data.ruleset];
    const { players = game.players ?? 4, hand_size = game.hand_size ?? 7 } = data.options ?? {};
    const isSound = [players, hand_size].every(Number.isInteger) && players > 1;
    return isSound && players <= MOST_SEATS ? { ...usual, ...game, players, hand_size } : null;
}
export async function firstFalseDeal(events, rule) {
    const { commitment, fixed_deals } = events[0].data;
    const entropy = Array(rule.players).fill("");
    let [hasStarted, knownHand, knownSeed] = [false, 0, commitment];
    for (const { seq, type, data } of events) {
        hasStarted ||= type === "hand_started";
        const isEarly = !hasStarted && typeof data.seat === "number" && data.seat in entropy;
        if (isEarly && type === "entropy_added")
            entropy[data.seat] = data.value;
        if (isEarly && type === "player_left")
            entropy[data.seat] = "";
        if (type !== "hand_ended")
            continue;
        const { hand, seed, deal } = data;
        if (!Number.isInteger(hand) || hand <= knownHand || hand > LAST_HAND)
            return seq;
        if (typeof seed !== "string" || !/^[\da-f]{64}$/.test(seed) || !Array.isArray(deal))
            return seq;
        let earlier = fromHex(seed);
        for (let step = knownHand; step < hand; step++)
            earlier = await sha256(earlier);
        const isFixed = hand <= fixed_deals;
        const due = isFixed ? tilesOf(rule).sort() : await fairDeal(`${seed}:${entropy}`, rule);
        if (toHex(earlier) !== knownSeed)
            return seq;
        if (canonical(isFixed ? [...deal].sort() : deal) !== canonical(due))
            return seq;
        [knownHand, knownSeed] = [hand, seed];
    }
    return null;
}
function tilesOf({ highest, without }) {
    const tiles = [];
    for (let high = 0; high <= highest; high++)
        for (let low = 0; low <= high; low++)
            tiles.push(`${high}-${low}`);
    return tiles.filter((tile) => tile !== without);
}
async function fairDeal(source, rule) {
    const { players, hand_size: size } = rule;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const ranked = tilesOf(rule).map(async (tile) => `${toHex(await sha256(utf8(`${source}:${attempt}:${tile}`)))} ${tile}`);
        const deal = (await Promise.all(ranked)).sort().map((each) => each.split(" ")[1]);
        const doubles = Array.from({ length: players }, (_, seat) => deal.slice(size * seat, size * (seat + 1)).filter((tile) => /^(\d+)-\1$/.test(tile)));
        const most = Math.max(...doubles.map((held) => held.length));
        if (rule.fewestDoubles <= most && most <= rule.mostDoubles)
            return deal;
    }
    return null;
}
