-- The player whose move a table waits for. A read model, written with each append.
ALTER TABLE due ADD COLUMN awaits uuid;
CREATE INDEX due_awaits ON due (awaits, due_at, table_id) WHERE awaits IS NOT NULL;

-- Read models.
ALTER TABLE table_summaries ADD COLUMN rematch_of uuid;
CREATE UNIQUE INDEX table_summaries_rematch ON table_summaries (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX table_summaries_public ON table_summaries (status, created_at, table_id)
    WHERE visibility = 'public';

-- At a table that is not over: 'in' for one who sits there or made it, or 'invited'.
ALTER TABLE table_members ADD COLUMN standing text, ADD COLUMN made boolean NOT NULL DEFAULT false;
CREATE INDEX table_members_standing ON table_members (player_id, standing, created_at, table_id)
    WHERE standing IS NOT NULL;

CREATE TABLE results (
    table_id     uuid NOT NULL,
    player_id    uuid NOT NULL,
    ruleset      text NOT NULL,
    side         integer NOT NULL,
    place        integer NOT NULL,  -- 0 is best
    won          boolean NOT NULL,
    rated        boolean NOT NULL,
    career_level integer,
    awards       text[] NOT NULL,
    PRIMARY KEY (table_id, player_id)
);
CREATE INDEX results_player ON results (player_id, ruleset);

CREATE TABLE ratings (
    player_id uuid NOT NULL,
    ruleset   text NOT NULL,
    mu        double precision NOT NULL,
    sigma     double precision NOT NULL,
    rating    integer NOT NULL,
    matches   integer NOT NULL,
    PRIMARY KEY (player_id, ruleset)
);
CREATE INDEX ratings_best ON ratings (ruleset, rating, player_id);

-- The order in which results changed ratings. No log holds it, so it is not a read model.
CREATE TABLE rating_order (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    table_id uuid NOT NULL UNIQUE
);

-- Accounts. An erased player keeps only an id, which logs refer to.
ALTER TABLE players
    ALTER COLUMN name DROP NOT NULL,
    ADD COLUMN banned boolean NOT NULL DEFAULT false,
    ADD COLUMN evict_until timestamptz;  -- until then, the sweeper takes them out of any table
CREATE INDEX players_evicted ON players (evict_until) WHERE evict_until IS NOT NULL;

CREATE TABLE transfer_codes (
    player_id  uuid PRIMARY KEY REFERENCES players,
    hash       bytea NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
);

CREATE TABLE blocks (
    player_id  uuid NOT NULL REFERENCES players,
    blocked_id uuid NOT NULL REFERENCES players,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (player_id, blocked_id)
);

CREATE TABLE name_reports (
    id          uuid PRIMARY KEY,
    player_id   uuid NOT NULL REFERENCES players,
    reporter_id uuid NOT NULL REFERENCES players,
    name        text NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    UNIQUE (player_id, reporter_id)
);
CREATE INDEX name_reports_oldest ON name_reports (created_at, id);
CREATE INDEX name_reports_reporter ON name_reports (reporter_id);

CREATE TABLE tickets (
    id         uuid PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players,
    ruleset    text NOT NULL,
    rating     integer NOT NULL,
    status     text NOT NULL DEFAULT 'waiting',
    table_id   uuid,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    asked_at   timestamptz NOT NULL DEFAULT now(),
    bots_at    timestamptz
);
CREATE UNIQUE INDEX tickets_waiting ON tickets (ruleset, player_id) WHERE status = 'waiting';
CREATE INDEX tickets_oldest ON tickets (created_at);

CREATE TABLE tutorials (
    table_id  uuid PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players,
    read      integer NOT NULL DEFAULT 0  -- the last step that the pupil advanced past
);

CREATE TABLE webhooks (
    id         uuid PRIMARY KEY,
    url        text NOT NULL,
    types      text[] NOT NULL,
    secret     bytea NOT NULL,  -- sealed
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

-- No foreign key: it would make every move lock its webhook's row.
CREATE TABLE deliveries (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    webhook_id uuid NOT NULL,
    type       text NOT NULL,
    data       json NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    due_at     timestamptz DEFAULT now(),  -- null once it has failed for good
    attempts   integer NOT NULL DEFAULT 0,
    last_error text
);
CREATE INDEX deliveries_due ON deliveries (webhook_id, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_failing ON deliveries (webhook_id, created_at, id) WHERE last_error IS NOT NULL;

-- Limits that hold across processes. Unlogged: a crash only forgives.
CREATE UNLOGGED TABLE rate_counts (
    key        text PRIMARY KEY,
    count      integer NOT NULL,
    expires_at timestamptz NOT NULL
) WITH (fillfactor = 50);

-- Counts one use. Gives 0 if that is within `most`, or else the seconds until the count starts anew.
CREATE FUNCTION spend(spent_key text, most integer, seconds integer) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    wait integer;
BEGIN
    INSERT INTO rate_counts AS old VALUES (spent_key, 1, now() + make_interval(secs => seconds))
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN old.expires_at > now() THEN old.count + 1 ELSE 1 END,
        expires_at = CASE WHEN old.expires_at > now() THEN old.expires_at ELSE excluded.expires_at END
    RETURNING CASE WHEN count > most THEN ceil(extract(epoch FROM expires_at - now())) ELSE 0 END
    INTO wait;
    RETURN wait;
END
$$;

CREATE UNLOGGED TABLE open_streams (
    id         uuid PRIMARY KEY,
    credential text NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX open_streams_credential ON open_streams (credential);
