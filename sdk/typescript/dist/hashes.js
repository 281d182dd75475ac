export function canonical(value) {
    if (Array.isArray(value))
        return `[${value.map(canonical)}]`;
    if (value === null || typeof value !== "object")
        return JSON.stringify(value);
    const members = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
    return `{${members.map(([name, inner]) => `${JSON.stringify(name)}:${canonical(inner)}`)}}`;
}
export const utf8 = (text) => new TextEncoder().encode(text);
export const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const fromHex = (text) => Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
export const toBase64url = (bytes) => btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");
export function fromBase64url(text, length) {
    if (typeof text !== "string" || text.length !== Math.ceil((4 * length) / 3))
        return null;
    if (/[^\w-]/.test(text))
        return null;
    const plain = atob(text.replace(/-/g, "+").replace(/_/g, "/"));
    const bytes = Uint8Array.from(plain, (letter) => letter.charCodeAt(0));
    return toBase64url(bytes) === text ? bytes : null;
}
