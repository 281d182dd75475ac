let hasWarned = false;

/** None where it could be guessed: React Native has no `crypto` unless the app adds it. */
export function freshEntropy(): string | undefined {
  const bytes = globalThis.crypto?.getRandomValues?.(new Uint8Array(32));
  if (!bytes && !hasWarned)
    console.warn(
      "doublesix: there is no crypto.getRandomValues, so no entropy is sent, and this player " +
        "cannot prove that a deal was fair. Add a polyfill for it.",
    );
  hasWarned ||= !bytes;
  return bytes && hex(bytes);
}

/** An idempotency key must only differ from this player's others. */
export function freshKey(): string {
  const empty = new Uint8Array(32);
  return hex(globalThis.crypto?.getRandomValues?.(empty) ?? empty.map(() => 256 * Math.random()));
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
