-- Read models. `doublesix rebuild` makes them again from the log.
CREATE TABLE table_summaries (
    table_id   uuid PRIMARY KEY,
    created_at timestamptz NOT NULL,
    ruleset    text NOT NULL,
    status     text NOT NULL,
    visibility text NOT NULL
);
CREATE INDEX table_summaries_newest ON table_summaries (created_at, table_id);
CREATE INDEX table_summaries_lobby ON table_summaries (visibility, status, ruleset, created_at, table_id);

CREATE TABLE table_members (
    table_id   uuid NOT NULL,
    player_id  uuid NOT NULL,
    created_at timestamptz NOT NULL,  -- the table's
    sat        boolean NOT NULL,
    PRIMARY KEY (table_id, player_id)
);
CREATE INDEX table_members_newest ON table_members (player_id, created_at, table_id);

-- Evidence and support's work, none of which is in the log.
CREATE TABLE refused_moves (
    table_id uuid NOT NULL,
    hand     integer NOT NULL,
    seat     integer NOT NULL,
    at       timestamptz NOT NULL DEFAULT clock_timestamp(),
    turn     bigint NOT NULL,
    tile     text NOT NULL,
    "end"    text,
    code     text NOT NULL
);
CREATE INDEX refused_moves_hand ON refused_moves (table_id, hand);

CREATE TABLE disputes (
    id           uuid PRIMARY KEY,
    table_id     uuid NOT NULL,
    hand         integer NOT NULL,
    player_id    uuid REFERENCES players,
    reason       text,
    verification json NOT NULL,
    status       text NOT NULL DEFAULT 'open',
    note         text,
    created_at   timestamptz NOT NULL DEFAULT clock_timestamp(),
    resolved_at  timestamptz
);
CREATE UNIQUE INDEX disputes_one_open ON disputes (table_id, hand, coalesce(player_id::text, ''))
    WHERE status = 'open';
CREATE INDEX disputes_oldest ON disputes (created_at, id);
CREATE INDEX disputes_queue ON disputes (status, created_at, id);
CREATE INDEX disputes_player ON disputes (player_id, created_at, id);

CREATE TABLE shares (
    id         uuid PRIMARY KEY,
    token_hash bytea NOT NULL UNIQUE,
    table_id   uuid NOT NULL,
    player_id  uuid REFERENCES players,  -- who made it; null for the operator
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX shares_table ON shares (table_id, created_at, id);
CREATE INDEX shares_player ON shares (player_id);
