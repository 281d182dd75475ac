// The two ways to hear of a table's events. Each lasts for one connection, and yields null once it
// has got through.
export const WAIT_SECONDS = 25;
/** The service writes to a stream at least every 15 s. */
const SILENCE_SECONDS = 30;
const PAGE = 1000;
export function feedFor({ options }) {
    const canStream = "body" in Response.prototype;
    return (options.transport ?? (canStream ? "stream" : "poll")) === "stream" ? streamed : polled;
}
/** Events whose view is cut off are dropped, and come again on the next connection. */
async function* streamed(transport, scope, table, after) {
    const soon = (step) => scope.within(SILENCE_SECONDS, transport.options.url, step);
    const call = { method: "GET", path: `${table}/stream`, query: { after, view: true } };
    const reader = (await soon(() => transport.open(call, scope))).body?.getReader();
    if (!reader)
        return;
    const decoder = new TextDecoder();
    const events = [];
    for (let unfinished = "", type = "", isFirst = true;; isFirst = false) {
        const { done, value } = await soon(() => reader.read());
        if (done)
            return;
        const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
        unfinished = lines.pop();
        let [view, whole] = [null, 0];
        for (const line of lines) {
            if (line.startsWith("event:"))
                type = line.slice("event:".length).trim();
            if (!line.startsWith("data:"))
                continue;
            const data = JSON.parse(line.slice("data:".length));
            if (type === "view")
                [view, whole] = [data, events.length];
            else if (data.seq)
                events.push(data);
        }
        if (view)
            yield { events: events.splice(0, whole), view };
        else if (isFirst)
            yield null;
    }
}
async function* polled(transport, scope, table, after) {
    const get = (path, query = {}) => transport.attempt({ method: "GET", path, query }, scope);
    for (let wait = 0;; wait = WAIT_SECONDS) {
        const { items: events } = await get(`${table}/events`, { after, wait, limit: PAGE });
        if (!events.length) {
            if (!wait)
                yield null;
            continue;
        }
        // The table may have moved on between the two reads.
        const view = await get(table);
        while ((after = events[events.length - 1].seq) < view.seq) {
            const limit = Math.min(view.seq - after, PAGE);
            events.push(...(await get(`${table}/events`, { after, limit })).items);
        }
        yield { events, view };
    }
}
