// The player at this browser, who is made on their first wish to play.

import { Problem } from "../sdk/index.js";
import { Api } from "./api.js";
import { player } from "./storage.js";

/** @param {AbortSignal} signal */
export const asPlayer = (signal) => new Api(player.get()?.token ?? null, signal);

/** Null for a newcomer, or one whom the service no longer knows. @param {AbortSignal} signal */
export async function knownName(signal) {
  try {
    return player.get() && (await asPlayer(signal).getMe()).name;
  } catch (error) {
    if (!(error instanceof Problem && error.code === "unauthenticated")) throw error;
    player.set(null);
    return null;
  }
}

/** @param {AbortSignal} signal @param {string} typed */
export async function named(signal, typed) {
  const name = typed.trim() || null;
  if (!player.get()) {
    const { id, token } = await new Api(null, signal).createPlayer({ name });
    player.set({ id, token });
  } else if (name) await asPlayer(signal).changeMe({ name });
  return asPlayer(signal);
}
