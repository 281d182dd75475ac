import { Problem } from "./problem.js";
const reasonOf = (signal) => signal.reason ?? Object.assign(new Error("The call was aborted."), { name: "AbortError" });
export function throwIfAborted(signal) {
    if (signal?.aborted)
        throw reasonOf(signal);
}
export function sleep(ms, signal) {
    return new Promise((resolve, reject) => {
        throwIfAborted(signal);
        const timer = setTimeout(() => resolve(signal?.removeEventListener("abort", stop)), ms);
        function stop() {
            clearTimeout(timer);
            reject(reasonOf(signal));
        }
        signal?.addEventListener("abort", stop);
    });
}
export class Scope {
    #controller = new AbortController();
    #outer;
    signal = this.#controller.signal;
    constructor(outer) {
        this.#outer = outer;
        outer?.addEventListener("abort", this.end);
        if (outer?.aborted)
            this.end();
    }
    end = () => {
        this.#outer?.removeEventListener("abort", this.end);
        this.#controller.abort();
    };
    async within(seconds, url, step) {
        const timer = setTimeout(this.end, 1000 * seconds);
        try {
            return await step();
        }
        catch (cause) {
            throwIfAborted(this.#outer);
            if (cause instanceof Problem)
                throw cause;
            throw Object.assign(unreachable(url), { cause });
        }
        finally {
            clearTimeout(timer);
        }
    }
}
export const unreachable = (url) => new Problem({ code: "unreachable", detail: `No answer came from ${url}.` });
export class Clock {
    #ahead = 0;
    now() {
        return Date.now() + this.#ahead;
    }
    learn(date, askedAt) {
        const second = Date.parse(date ?? "");
        if (Number.isNaN(second))
            return;
        this.#ahead = Math.min(Math.max(this.#ahead, second - Date.now()), second + 1000 - askedAt);
    }
}
