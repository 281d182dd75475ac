/** A list. Await it for one page, or loop over it with `for await` for every item. */
export class Listing {
    #transport;
    #call;
    /** @internal */
    constructor(transport, call) {
        this.#transport = transport;
        this.#call = call;
    }
    /** The first page, or the one after that whose `next` is given. */
    page(next) {
        const later = next && { cursor: next, after: undefined, wait: undefined };
        return this.#transport.send({
            ...this.#call,
            query: { ...this.#call.query, ...(later || {}) },
        });
    }
    then(onPage, onError) {
        return this.page().then(onPage, onError);
    }
    async *[Symbol.asyncIterator]() {
        let next = null;
        do {
            const page = await this.page(next);
            yield* page.items;
            next = page.next;
        } while (next !== null);
    }
    async all() {
        const items = [];
        for await (const item of this)
            items.push(item);
        return items;
    }
}
