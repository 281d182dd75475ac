// Calls to the public API, sent again until they are answered. See docs/requests.md.

import { language, t } from "../language.js";
import { reportConnection } from "../notices.js";
import { Problem } from "./problem.js";

export { Problem };

const ANSWER_MS = 10_000;
const LONGEST_PAUSE_MS = 5000;
/** A 500 may be a fault that no other try will mend, so this many in a row end the trying. */
const MOST_FAULTS = 6;
export const WAIT_SECONDS = 25;

let clockAhead = 0;

/** The service's time, which deadlines are in. */
export const now = () => Date.now() - clockAhead;

export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} ms @param {AbortSignal} signal @returns {Promise<void>} */
export function sleep(ms, signal) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const stop = () => reject(signal.reason);
    signal.addEventListener("abort", stop);
    setTimeout(() => resolve(signal.removeEventListener("abort", stop)), ms);
  });
}

export class Api {
  /** The 500s in a row, by path. @type {Map<string, number>} */
  #faults = new Map();

  /** @param {string | null} token @param {AbortSignal} signal */
  constructor(token, signal) {
    this.token = token;
    this.signal = signal;
  }

  /** @param {string} path */
  get(path) {
    return this.send("GET", path);
  }

  /** @param {string} path @param {object} body */
  post(path, body = {}) {
    return this.send("POST", path, body);
  }

  /** Every item of a list. @param {string} path @returns {Promise<any[]>} */
  async all(path) {
    const items = [];
    for (let cursor = ""; ;) {
      const page = await this.get(`${path}${path.includes("?") ? "&" : "?"}limit=200${cursor}`);
      items.push(...page.items);
      if (page.next === null) return items;
      cursor = `&cursor=${encodeURIComponent(page.next)}`;
    }
  }

  /** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
  async send(method, path, body, mostTries = Infinity) {
    const headers = body && { "Content-Type": "application/json", "Idempotency-Key": randomHex() };
    const held = path.includes("wait=") ? 1000 * WAIT_SECONDS : 0;
    for (let tries = 1; ; tries++) {
      const patience = AbortSignal.timeout(held + ANSWER_MS * tries);
      try {
        const answer = await this.open(
          path,
          { method, headers, body: JSON.stringify(body) },
          patience,
        );
        return answer.status === 204 ? null : await answer.json();
      } catch (error) {
        // A cap on what a player may make, unlike a rate, does not pass by waiting.
        const isCapped = method !== "GET" && error instanceof Problem && error.status === 429;
        if (isCapped || tries >= mostTries) throw error;
        await this.recover(error, tries);
      }
    }
  }

  /** One try. @param {string} path @param {RequestInit} request @param {AbortSignal} patience */
  async open(path, request, patience) {
    const headers = new Headers(request.headers);
    headers.set("Accept-Language", language);
    if (this.token) headers.set("Authorization", `Bearer ${asHeader(this.token)}`);
    const signal = AbortSignal.any([this.signal, patience]);
    const answer = await fetch(`v1${path}`, { ...request, headers, signal, cache: "no-store" });
    // The header is in whole seconds, so a small difference means nothing.
    const ahead = Date.now() - Date.parse(answer.headers.get("Date") ?? "") - 500;
    clockAhead = Math.abs(ahead) > 1500 ? ahead : 0;
    const isPassing = this.#mayPass(path, answer.status);
    if (!isPassing) reportConnection("");
    if (answer.ok) return answer;
    throw Object.assign(await problemIn(answer), { isPassing });
  }

  /** @param {string} path @param {number} status */
  #mayPass(path, status) {
    const faults = (this.#faults.get(path) ?? 0) + 1;
    if (status === 500 && faults < MOST_FAULTS) {
      this.#faults.set(path, faults);
      return true;
    }
    this.#faults.delete(path);
    return status === 429 || status >= 502;
  }

  /** Pause before another try, or throw what no other try would mend. @param {unknown} error @param {number} tries */
  async recover(error, tries) {
    this.signal.throwIfAborted();
    const isProblem = error instanceof Problem;
    if (isProblem && !error.isPassing) throw error;
    if (isProblem || tries > 1) reportConnection(whyWaiting(error));
    const backoff = Math.min(250 * 2 ** (tries - 1), LONGEST_PAUSE_MS);
    const pause = Math.max(backoff, isProblem ? 1000 * error.retryAfter : 0);
    await sleep(pause * (1 + Math.random() / 2), this.signal);
  }
}

/** @param {unknown} error */
function whyWaiting(error) {
  if (!(error instanceof Problem)) return t("shell.no_connection");
  return error.key === "too_many_streams" ? error.message : t("shell.busy");
}

/** A proxy may answer with a page of its own. @param {Response} answer */
async function problemIn(answer) {
  const isOurs = answer.headers.get("Content-Type") === "application/problem+json";
  const details = isOurs
    ? await answer.json()
    : { status: answer.status, detail: t("problem.internal_error") };
  return new Problem(details, Number(answer.headers.get("Retry-After")));
}

/** No token has such characters, but a header cannot carry them to be refused. @param {string} token */
function asHeader(token) {
  return token.replace(/[^ -~]/g, "?");
}
