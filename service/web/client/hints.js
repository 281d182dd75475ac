// The home stream. It is open only while the tab is shown, so that friends see who is really here.

import { asPlayer } from "./guest.js";
import { player } from "./storage.js";

/** Calls `refresh` for each hint and each connection. @param {AbortSignal} signal @param {() => unknown} refresh */
export function onHints(signal, refresh) {
  let shown = new AbortController();
  async function listen() {
    shown.abort();
    if (document.hidden || !player.get()) return;
    shown = new AbortController();
    for await (const _ of asPlayer(AbortSignal.any([signal, shown.signal])).home()) {
      await refresh();
    }
  }
  document.addEventListener("visibilitychange", listen, { signal });
  listen();
}
