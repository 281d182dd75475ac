import { canStream, messages } from "./feeds.js";
import { Retries } from "./retries.js";
import type { HomeHint } from "./schemas.js";
import { Scope, sleep, unreachable } from "./timing.js";
import type { Transport } from "./transport.js";

const POLL_MS = 10_000;

export async function* notices(transport: Transport): AsyncGenerator<HomeHint | null> {
  const { signal, url } = transport.options;
  while (!canStream(transport)) {
    yield null;
    await sleep(POLL_MS, signal);
  }
  const call = { method: "GET", path: "/v1/me/stream" };
  const retries = new Retries(transport.options, call);
  try {
    for (;;) {
      const connection = new Scope(signal);
      try {
        let isOpen = false;
        for await (const chunk of messages(transport, connection, call)) {
          retries.end();
          if (!isOpen) yield null;
          isOpen = true;
          for (const [, notice] of chunk) yield notice;
        }
        throw unreachable(url);
      } catch (error) {
        await retries.after(error);
      } finally {
        connection.end();
      }
    }
  } finally {
    retries.end();
  }
}
