-- An HTTP bot is a player that has a maker.
ALTER TABLE players ADD COLUMN maker_id uuid REFERENCES players;
CREATE INDEX players_maker ON players (maker_id, created_at, id) WHERE maker_id IS NOT NULL;

CREATE TABLE http_bots (
    player_id   uuid PRIMARY KEY REFERENCES players,
    accepts     text NOT NULL,
    webhook_url text,
    secret      bytea NOT NULL,  -- sealed
    calls       bigint NOT NULL DEFAULT 0
);

-- A ring: a bot's newest call takes the slot of its oldest.
CREATE TABLE bot_calls (
    bot_id     uuid NOT NULL REFERENCES http_bots ON DELETE CASCADE,
    slot       integer NOT NULL,
    id         uuid NOT NULL,
    at         timestamptz NOT NULL,
    table_id   uuid NOT NULL,
    turn       integer NOT NULL,
    outcome    text NOT NULL,
    latency_ms integer NOT NULL,
    detail     text,
    PRIMARY KEY (bot_id, slot)
);

-- When the bot that a table awaits is to be called. A lease moves this on.
ALTER TABLE due ADD COLUMN call_at timestamptz;
CREATE INDEX due_call_at ON due (call_at) WHERE call_at IS NOT NULL;
