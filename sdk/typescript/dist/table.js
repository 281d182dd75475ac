import { falseEntropy, ownEntropy } from "./entropy.js";
import { feedFor } from "./feeds.js";
import { Problem, unless } from "./problem.js";
import { freshEntropy } from "./random.js";
import { Retries } from "./retries.js";
import { Scope, throwIfAborted, unreachable } from "./timing.js";
const EVENT_DUE_MS = 1500;
const isOver = ({ status }) => status === "finished" || status === "cancelled";
export class LiveTable {
    view;
    onEmote = null;
    #client;
    #listeners = new Set();
    #after;
    #signed;
    #given;
    #hasLeft = false;
    #isChecked = false;
    #sentTurn = 0;
    #following = null;
    #connection = null;
    #isListening = false;
    #subscription = null;
    constructor(client, view, after, entropy) {
        this.#client = client.with({ patience: Infinity });
        this.#after = Math.min(after, view.seq);
        this.view = view;
        this.#given = entropy;
        this.#signed = view.receipt;
        this.#keep(view, true);
    }
    get receipt() {
        const entropy = !this.#hasLeft && this.#entropy;
        return entropy ? { ...this.#signed, entropy } : this.#signed;
    }
    get #entropy() {
        if (this.#given !== undefined)
            return this.#given;
        return (this.#given = this.#client.transport.options.storedReceipt?.(this.id)?.entropy);
    }
    get id() {
        return this.view.id;
    }
    secondsLeft() {
        const deadline = this.view.turn?.deadline;
        return deadline ? Math.max(0, (Date.parse(deadline) - this.#client.now()) / 1000) : null;
    }
    async play(tile, end, turn = this.view.turn?.number) {
        if (!turn) {
            const code = this.view.status === "finished" ? "match_over" : "not_started";
            throw new Problem({ code, detail: `The table is ${this.view.status}, so nobody can play.` });
        }
        this.#sentTurn = turn;
        try {
            this.#expect(await this.#client.playMove(this.id, { turn, tile, end }));
        }
        catch (error) {
            this.#sentTurn = 0;
            if (error instanceof Problem && error.status === 409)
                this.reconnect();
            throw error;
        }
    }
    async start(level) {
        const [seen, entropy] = [this.view, this.#entropy?.value ?? freshEntropy()];
        const answer = await started(this.#client, seen, entropy, { level });
        this.#given = this.#entropy ?? ownEntropy(seen, entropy, answer);
        this.#expect(this.#keep(answer, true));
    }
    async leave() {
        this.#expect(await this.#client.leaveTable(this.id));
        if (this.#hasLeft)
            this.#given = null;
    }
    emote(emote) {
        return this.#client.with({ patience: 0 }).sendEmote(this.id, { emote });
    }
    async rematch() {
        const { rematch_id } = await this.#client.getTable(this.id);
        const standing = rematch_id && (await this.#client.getTable(rematch_id));
        const offer = standing && !isOver(standing) ? standing : await this.#client.rematch(this.id);
        const next = await this.#client.sit(offer);
        const isReady = next.view.seats.every(({ kind }) => kind !== "open");
        const isHost = next.view.seats[next.view.you?.seat ?? -1]?.player_id === offer.creator;
        if (isReady && isHost && next.view.status === "waiting")
            await next.start();
        return next;
    }
    subscribe(listener) {
        this.#listeners.add(listener);
        return (this.#subscription ??= this.#tellListeners());
    }
    unsubscribe(listener) {
        this.#listeners.delete(listener);
        if (!this.#listeners.size)
            this.close();
    }
    reconnect() {
        this.#connection?.end();
    }
    close() {
        this.#following?.end();
        this.#following = this.#subscription = null;
    }
    async *[Symbol.asyncIterator]() {
        if (this.#following)
            throw new Error("This table is already being followed.");
        const { signal } = this.#client.transport.options;
        const following = (this.#following = new Scope(signal));
        try {
            if (this.#after === this.view.seq) {
                await this.#checkEntropy(this.view, following.signal);
                yield { events: [], view: this.view };
            }
            for await (const update of this.#updates(following.signal)) {
                await this.#checkEntropy(this.#keep(update.view), following.signal);
                throwIfAborted(following.signal);
                this.#after = (this.view = update.view).seq;
                this.#isListening = false;
                yield update;
            }
        }
        catch (error) {
            throwIfAborted(signal);
            if (!following.signal.aborted)
                throw error;
        }
        finally {
            if (this.#following === following)
                this.close();
        }
    }
    async *#updates(signal) {
        const transport = this.#client.transport.with({ signal });
        const call = { method: "GET", path: `/v1/tables/${this.id}` };
        const retries = new Retries(transport.options, call);
        const isDone = () => isOver(this.view) && this.#after === this.view.seq;
        try {
            for (let isAgain = false; !isDone(); isAgain = true) {
                const connection = (this.#connection = new Scope(signal));
                this.#isListening = true;
                try {
                    const feed = feedFor(transport)(transport, connection, call.path, this.#after, (emote) => this.onEmote?.(emote));
                    for await (const update of feed) {
                        retries.end();
                        if (update)
                            yield update;
                        else if (isAgain && this.view.turn?.deadline) {
                            const view = await transport.attempt(call, connection);
                            if (this.#movesDeadline(view))
                                yield { events: [], view };
                        }
                        if (isDone())
                            return;
                        this.#isListening = true;
                    }
                    throw unreachable(transport.options.url);
                }
                catch (error) {
                    await retries.after(error);
                }
                finally {
                    connection.end();
                }
            }
        }
        finally {
            retries.end();
        }
    }
    async #checkEntropy(view, signal) {
        const own = !this.#isChecked && view.hand_number && view.you && this.#entropy;
        if (!own)
            return;
        const opening = [];
        for await (const event of this.#client.with({ signal }).listEvents(this.id)) {
            opening.push(event);
            if (event.type === "hand_started")
                break;
        }
        this.#isChecked = true;
        const detail = "The deals do not have your entropy as you gave it. Keep the receipt.";
        if (falseEntropy(opening, own))
            throw new Problem({ code: "entropy_changed", detail });
    }
    #movesDeadline({ seq, turn }) {
        const isMoved = turn?.deadline !== this.view.turn?.deadline;
        return seq === this.#after && isMoved && turn?.number !== this.#sentTurn;
    }
    async #tellListeners() {
        for await (const update of this)
            for (const listener of [...this.#listeners])
                listener(update);
        return this.view;
    }
    #expect(answer) {
        const { seq } = this.#keep(answer);
        setTimeout(() => this.#isListening && this.#after < seq && this.reconnect(), EVENT_DUE_MS);
    }
    #keep(view, isNews = false) {
        const isLater = view.receipt.seq > this.#signed.seq;
        if (isLater)
            this.#signed = view.receipt;
        if (view.receipt.seq === this.#signed.seq && (view.you || view.status === "waiting"))
            this.#hasLeft = !view.you;
        if (isLater || isNews)
            this.#client.transport.options.onReceipt?.(this.receipt);
        return view;
    }
}
export async function started(client, seen, entropy, { level, isNew }) {
    const taken = await client
        .startTable(seen.id, { entropy, level })
        .catch(unless("already_started"));
    if (taken)
        return isNew ? { ...taken, entropy_refused: false } : taken;
    const told = seen.you && (await client.joinTable(seen.id, { entropy }).catch(unless("table_full")));
    return told ?? { ...(await client.getTable(seen.id)), entropy_refused: true };
}
