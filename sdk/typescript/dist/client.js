import { WAIT_SECONDS } from "./feeds.js";
import { Problem, unless } from "./problem.js";
import { randomHex } from "./random.js";
import { Routes } from "./routes.js";
import { LiveTable } from "./table.js";
import { Transport } from "./transport.js";
/**
 * One method for each route, named as in openapi.yaml, and these ways to a live table. Each gives
 * fresh entropy once it has seen the table's commitment, so that the house cannot choose the deals.
 */
export class Client extends Routes {
    constructor(options) {
        super();
        if (!/^(https?:\/\/|[./]|$)/i.test(options.url))
            throw new TypeError(`The url must begin with http:// or https://, and ${options.url} does not.`);
        this.transport = new Transport(options);
    }
    /** Another client with some options changed. The two share what they learn of the time. */
    with(changes) {
        const transport = this.transport.with(changes);
        return Object.assign(new Client(transport.options), { transport });
    }
    /** The service's time, as `Date.now()` would give it. Deadlines are in this time. */
    now() {
        return this.transport.clock.now();
    }
    /** Makes a guest, whom this client then acts as. Store the answer's `token`. */
    async signUp(player = {}) {
        const guest = await this.createPlayer(player);
        this.transport = this.transport.with({ token: guest.token });
        return guest;
    }
    /** Creates a table. Against bots alone, it has started by the time that you get it. */
    async host(plan) {
        const isAlone = plan.seats?.every(({ kind }) => kind === "me" || kind === "bot");
        if (isAlone && plan.auto_start !== false)
            return this.#started(await this.createTable({ ...plan, auto_start: false }));
        const view = await this.createTable(plan);
        return view.you && view.status === "waiting" ? this.sit(view) : this.follow(view, 0);
    }
    /** Takes a seat by room code. */
    async join(code) {
        const room = await this.getRoom(code);
        return this.#bound(room, await this.joinByCode({ code: room.code, entropy: randomHex() }));
    }
    /** Takes a seat at a table from the lobby or an invitation, or one that the clock gave away. */
    async sit(table) {
        const seen = typeof table === "string" ? await this.getTable(table) : table;
        if (seen.you && seen.status !== "waiting")
            return this.follow(seen);
        return this.#bound(seen, await this.joinTable(seen.id, { entropy: randomHex() }));
    }
    /** Waits for opponents. Aborting the signal cancels the search. */
    async matchmake(wish, signal = this.transport.options.signal) {
        let ticket = await this.createTicket(wish);
        const waiting = this.with({ signal, patience: Infinity });
        try {
            while (ticket.status === "waiting")
                ticket = await waiting.getTicket(ticket.id, { wait: WAIT_SECONDS });
        }
        catch (error) {
            const after = this.with({ signal: undefined });
            await after.cancelTicket(ticket.id).catch(unless("already_started"));
            // It may have been matched just then, with a clock running.
            ticket = await after.getTicket(ticket.id);
            if (!ticket.table_id)
                throw error;
        }
        if (ticket.table_id)
            return this.sit(ticket.table_id);
        throw new Problem({ code: "no_match", detail: `The search was ${ticket.status}.` });
    }
    /** Starts the player's next match in the career. */
    async career(ruleset) {
        return this.#started(await this.createCareerTable(ruleset, { auto_start: false }));
    }
    /** Follows a table from this view on, or from the event after `after`, and changes nothing. */
    follow(view, after = view.seq) {
        return new LiveTable(this, view, after);
    }
    async #started(created) {
        const starting = this.startTable(created.id, { entropy: randomHex() });
        const view = await starting.catch(unless("already_started"));
        return this.#bound(created, view ?? (await this.getTable(created.id)));
    }
    #bound(seen, view) {
        if (view.commitment === seen.commitment)
            return this.follow(view, seen.status === "waiting" ? 0 : view.seq);
        const detail = "The table's commitment changed once it had your entropy.";
        throw new Problem({ code: "commitment_changed", detail });
    }
}
