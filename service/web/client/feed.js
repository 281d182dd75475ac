// A table's events, each once and in order and with the views that they leave, however often the connection drops.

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
    this.path = `/tables/${tableId}/stream?view=true`;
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
   * Batches until the table is over. Each new connection begins with an empty one, with no view.
   * @returns {AsyncGenerator<{events: Happening[], view?: View}>}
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
        yield { events: [] };
        for await (const { events, view } of this.#batches(answer.body)) {
          this.after = view.seq;
          yield { events, view };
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

  /**
   * Events whose view is cut off are dropped, and come again on the next connection.
   * @param {NonNullable<Response["body"]>} body
   * @returns {AsyncGenerator<{events: Happening[], view: View}>}
   */
  async *#batches(body) {
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    /** @type {Happening[]} */
    const events = [];
    for (let unfinished = "", type = ""; ;) {
      const { done, value } = await this.#soon(reader.read());
      if (done) return;
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop() ?? "";
      let view = null;
      let whole = 0;
      for (const line of lines) {
        if (line.startsWith("event:")) type = line.slice("event:".length).trim();
        if (!line.startsWith("data:")) continue;
        const data = JSON.parse(line.slice("data:".length));
        if (type === "view") [view, whole] = [data, events.length];
        else events.push(data);
      }
      if (view) yield { events: events.splice(0, whole), view };
    }
  }

  /** @template Result @param {Promise<Result>} coming */
  #soon(coming) {
    const timer = setTimeout(() => this.reconnect(), SILENCE_MS);
    return coming.finally(() => clearTimeout(timer));
  }
}
