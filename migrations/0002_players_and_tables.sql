CREATE TABLE players (
    id          uuid PRIMARY KEY,
    name        text NOT NULL,
    external_id text UNIQUE,
    created_at  timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE tokens (
    hash       bytea PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX tokens_player ON tokens (player_id, created_at);

-- A room code lets its holder in, so it stays out of the public log.
CREATE TABLE room_codes (
    code     text PRIMARY KEY,
    table_id uuid NOT NULL UNIQUE
);

CREATE TABLE idempotency_keys (
    caller      text NOT NULL,
    key         text NOT NULL,
    fingerprint bytea NOT NULL,
    resource_id uuid NOT NULL,
    expires_at  timestamptz NOT NULL,
    PRIMARY KEY (caller, key)
);
CREATE INDEX idempotency_keys_expiry ON idempotency_keys (expires_at);
