// The home stream. It is open only while the tab is shown, so that friends see who is really here.

import { takeTo } from "../tournament/following.js";
import { asPlayer } from "./guest.js";
import { player } from "./storage.js";

/** Calls `refresh` for each notice and each connection, and goes to a round that starts. @param {AbortSignal} signal @param {() => unknown} refresh */
export function onNotices(signal, refresh) {
  let shown = new AbortController();
  async function listen() {
    shown.abort();
    if (document.hidden || !player.get()) return;
    shown = new AbortController();
    for await (const notice of asPlayer(AbortSignal.any([signal, shown.signal])).home()) {
      if (notice?.type === "round_started") takeTo(notice.table_id);
      await refresh();
    }
  }
  document.addEventListener("visibilitychange", listen, { signal });
  listen();
}
