/** For entropy and idempotency keys. React Native has no `crypto` unless the app adds it. */
export declare function randomHex(): string;
