export class Listing {
    #transport;
    #call;
    constructor(transport, call) {
        this.#transport = transport;
        this.#call = call;
    }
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
