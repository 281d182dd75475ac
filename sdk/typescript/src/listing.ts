import type { Call, Transport } from "./transport.js";

type Paged = { items: any[]; next: string | number | null };

/** A list. Await it for one page, or loop over it with `for await` for every item. */
export class Listing<Page extends Paged> implements PromiseLike<Page> {
  readonly #transport: Transport;
  readonly #call: Call;

  /** @internal */
  constructor(transport: Transport, call: Call) {
    this.#transport = transport;
    this.#call = call;
  }

  /** The first page, or the one after that whose `next` is given. */
  page(next?: Page["next"]): Promise<Page> {
    const later = next && { cursor: next, after: undefined, wait: undefined };
    return this.#transport.send({
      ...this.#call,
      query: { ...this.#call.query, ...(later || {}) },
    });
  }

  then<Result = Page, Failure = never>(
    onPage?: ((page: Page) => Result | PromiseLike<Result>) | null,
    onError?: ((error: unknown) => Failure | PromiseLike<Failure>) | null,
  ): Promise<Result | Failure> {
    return this.page().then(onPage, onError);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Page["items"][number]> {
    let next: Page["next"] = null;
    do {
      const page: Page = await this.page(next);
      yield* page.items;
      next = page.next;
    } while (next !== null);
  }

  async all(): Promise<Page["items"][number][]> {
    const items = [];
    for await (const item of this) items.push(item);
    return items;
  }
}
