/** None where it could be guessed: React Native has no `crypto` unless the app adds it. */
export declare function freshEntropy(): string | undefined;
/** An idempotency key must only differ from this player's others. */
export declare function freshKey(): string;
