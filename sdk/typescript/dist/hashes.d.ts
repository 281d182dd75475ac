/** RFC 8785, for values with no fractions. */
export declare function canonical(value: unknown): string;
export declare const utf8: (text: string) => Uint8Array<ArrayBuffer>;
export declare const sha256: (bytes: BufferSource) => Promise<Uint8Array<ArrayBuffer>>;
export declare const toHex: (bytes: Uint8Array) => string;
export declare const fromHex: (text: string) => Uint8Array<ArrayBuffer>;
export declare const toBase64url: (bytes: Uint8Array) => string;
/** Null for any text but the one way to write so many bytes. */
export declare function fromBase64url(text: unknown, length: number): Uint8Array<ArrayBuffer> | null;
