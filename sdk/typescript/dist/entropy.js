import { Problem } from "./problem.js";
export function ownEntropy({ commitment, practice }, value, answer) {
    const detail = "The table's commitment changed once it had your entropy.";
    if (answer.commitment !== commitment)
        throw new Problem({ code: "commitment_changed", detail });
    if (!value || practice || answer.entropy_refused || !answer.you)
        return undefined;
    return { seat: answer.you.seat, value, commitment };
}
export function atTheDeal(events) {
    const [entropy, sitters] = [new Map(), new Map()];
    for (const { seq, type, data } of events) {
        if (type === "hand_started")
            return { entropy, sitters, seq };
        if (type === "entropy_added")
            entropy.set(data.seat, data.value);
        if (type === "player_left")
            entropy.delete(data.seat);
        if (type === "player_seated")
            sitters.set(data.seat, data.kind);
    }
    return { entropy, sitters, seq: null };
}
export function falseEntropy(events, own) {
    const { commitment, fixed_deals } = events[0].data;
    if (commitment !== own.commitment || fixed_deals !== 0)
        return 1;
    const { entropy, sitters, seq } = atTheDeal(events);
    const kinds = ["player", "http_bot"];
    const arePlayers = [...entropy.keys()].every((seat) => kinds.includes(sitters.get(seat)));
    return entropy.get(own.seat) === own.value && arePlayers ? null : seq;
}
