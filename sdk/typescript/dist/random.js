export function randomHex() {
    const empty = new Uint8Array(32);
    const bytes = globalThis.crypto?.getRandomValues(empty) ?? empty.map(() => 256 * Math.random());
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
