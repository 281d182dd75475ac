type Paged = {
    items: any[];
    next: string | number | null;
};
/** A list. Await it for one page, or loop over it with `for await` for every item. */
export declare class Listing<Page extends Paged> implements PromiseLike<Page> {
    #private;
    /** The first page, or the one after that whose `next` is given. */
    page(next?: Page["next"]): Promise<Page>;
    then<Result = Page, Failure = never>(onPage?: ((page: Page) => Result | PromiseLike<Result>) | null, onError?: ((error: unknown) => Failure | PromiseLike<Failure>) | null): Promise<Result | Failure>;
    [Symbol.asyncIterator](): AsyncGenerator<Page["items"][number]>;
    all(): Promise<Page["items"][number][]>;
}
export {};
