// A table's events, each once and in order, however often the connection drops.

const SILENCE_MS = 30_000;
const TICK_MS = 1000;
const ASLEEP_MS = 10_000;

const LAST_EVENTS = ["match_ended", "table_cancelled"];

/**
 * Calls `wake` when the tab is shown again, or its timers have stood still, as a closed laptop's do.
 * @param {AbortSignal} signal @param {() => unknown} wake
 */
export function onWaking(signal, wake) {
  const ifShown = () => document.hidden || wake();
  document.addEventListener("visibilitychange", ifShown, { signal });
  let tickedAt = Date.now();
  const ticking = setInterval(() => {
    if (Date.now() - tickedAt > ASLEEP_MS) ifShown();
    tickedAt = Date.now();
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
}

export class Feed {
  #connection = new AbortController();

  /** @param {import("./api.js").Api} api @param {string} tableId @param {number} after */
  constructor(api, tableId, after) {
    this.api = api;
    this.path = `/tables/${tableId}/stream`;
    this.after = after;
    addEventListener("online", () => this.reconnect(), { signal: api.signal });
    // A connection that died during a sleep can look open.
    onWaking(api.signal, () => this.reconnect());
  }

  /** For one who knows of an event that has not come. */
  reconnect() {
    this.#connection.abort();
  }

  /**
   * Batches until the table is over. Each new connection begins with an empty one.
   * @returns {AsyncGenerator<Happening[]>}
   */
  async *[Symbol.asyncIterator]() {
    for (let tries = 1; ; tries++) {
      this.#connection = new AbortController();
      try {
        const headers = { "Last-Event-ID": `${this.after}` };
        const answer = await this.#soon(
          this.api.open(this.path, { headers }, this.#connection.signal),
        );
        if (answer.status === 204 || !answer.body) return;
        tries = 1;
        yield [];
        for await (const events of this.#batches(answer.body)) {
          this.after = events[events.length - 1].seq;
          yield events;
          if (events.some((event) => LAST_EVENTS.includes(event.type))) return;
        }
        await this.api.recover(null, tries);
      } catch (error) {
        await this.api.recover(error, tries);
      } finally {
        this.#connection.abort();
      }
    }
  }

  /** @param {NonNullable<Response["body"]>} body @returns {AsyncGenerator<Happening[]>} */
  async *#batches(body) {
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; ;) {
      const { done, value } = await this.#soon(reader.read());
      if (done) return;
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop() ?? "";
      const events = lines.filter((line) => line.startsWith("data:"));
      if (events.length) yield events.map((line) => JSON.parse(line.slice("data:".length)));
    }
  }

  /** @template Result @param {Promise<Result>} coming */
  #soon(coming) {
    const timer = setTimeout(() => this.reconnect(), SILENCE_MS);
    return coming.finally(() => clearTimeout(timer));
  }
}
