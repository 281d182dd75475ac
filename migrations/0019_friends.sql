ALTER TABLE players
    ADD COLUMN avatar  text,
    ADD COLUMN country text,
    ADD COLUMN locale  text;

CREATE TABLE identities (
    issuer     text NOT NULL,
    subject    text NOT NULL,
    player_id  uuid NOT NULL REFERENCES players,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (issuer, subject),
    UNIQUE (player_id, issuer)
);

-- Two rows for each pair of players, one from each side.
CREATE TABLE friendships (
    player_id  uuid NOT NULL REFERENCES players,
    other_id   uuid NOT NULL REFERENCES players,
    status     text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX friendships_other ON friendships (other_id);

CREATE TABLE friend_codes (
    player_id uuid PRIMARY KEY REFERENCES players,
    code      text NOT NULL UNIQUE
);

-- Who holds a stream or a long poll, and at which web process. A row with no `left_at` holds for
-- as long as its process is seen. A crash empties both, and the processes then write them again.
CREATE UNLOGGED TABLE web_processes (
    id      uuid PRIMARY KEY,
    seen_at timestamptz NOT NULL
);
CREATE UNLOGGED TABLE presence (
    player_id  uuid NOT NULL,
    process_id uuid NOT NULL,
    left_at    timestamptz,
    PRIMARY KEY (player_id, process_id)
);

ALTER TABLE webhooks ADD COLUMN only_when_away boolean NOT NULL DEFAULT false;

-- The operator's list, in place of the built-in one. One row.
CREATE TABLE emotes (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    items    json NOT NULL
);

CREATE TABLE modes (
    name         text PRIMARY KEY,
    title        text,
    ruleset      text NOT NULL,
    options      json NOT NULL,
    turn_seconds integer NOT NULL
);
ALTER TABLE table_terms ADD COLUMN mode text;

-- In `tickets` and `ratings`, `ruleset` now names a pool: a game, or "game/mode".
ALTER TABLE tickets ADD COLUMN partner_id uuid, ADD COLUMN partner_status text;
CREATE INDEX tickets_partner ON tickets (partner_id) WHERE partner_id IS NOT NULL;

-- Read models from here on.
ALTER TABLE results ADD COLUMN mode text, ADD COLUMN ended_at timestamptz;
UPDATE results SET ended_at = (
    SELECT at FROM logs JOIN events USING (table_id, seq) WHERE table_id = results.table_id)
WHERE rated;

-- The leaderboards. `score` is a rating in the period 'all', and in any other the rating gained.
CREATE TABLE rankings (
    player_id uuid NOT NULL,
    pool      text NOT NULL,
    period    text NOT NULL,
    list      text NOT NULL,
    score     integer NOT NULL,
    matches   integer NOT NULL,
    rating    integer NOT NULL,
    PRIMARY KEY (player_id, pool, period)
);
CREATE INDEX rankings_best ON rankings (period, pool, list, score, player_id);

CREATE FUNCTION period_of(unit text, at timestamptz) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT CASE unit WHEN 'all' THEN unit
           ELSE unit || to_char(date_trunc(unit, at AT TIME ZONE 'UTC'), ' YYYY-MM-DD') END
$$;

CREATE FUNCTION list_of(player players) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN player.name IS NULL OR player.banned THEN 'unlisted'
                WHEN player.maker_id IS NULL THEN 'player' ELSE 'http_bot' END
$$;

CREATE FUNCTION relist() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE rankings SET list = list_of(NEW) WHERE player_id = NEW.id;
    RETURN NULL;
END
$$;
CREATE TRIGGER relist AFTER UPDATE OF name, banned ON players FOR EACH ROW
    WHEN (list_of(OLD) <> list_of(NEW)) EXECUTE FUNCTION relist();

-- How many players have each score, so that a rank is a short sum. A change is a new row, since
-- matches that end together must not wait on one count. The sweeper adds the new rows up.
CREATE TABLE ranking_counts (
    period  text NOT NULL,
    pool    text NOT NULL,
    list    text NOT NULL,
    score   integer NOT NULL,
    players integer NOT NULL,
    is_new  boolean NOT NULL DEFAULT true
);
CREATE INDEX ranking_counts_board ON ranking_counts (period, pool, list, score) INCLUDE (players);
CREATE INDEX ranking_counts_new ON ranking_counts (is_new) WHERE is_new;

CREATE FUNCTION count_rankings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO ranking_counts
    SELECT period, pool, list, score, count(*) * TG_ARGV[0]::integer FROM changed
    GROUP BY 1, 2, 3, 4;
    RETURN NULL;
END
$$;
CREATE TRIGGER inserted AFTER INSERT ON rankings REFERENCING NEW TABLE AS changed
    EXECUTE FUNCTION count_rankings('1');
CREATE TRIGGER updated_to AFTER UPDATE ON rankings REFERENCING NEW TABLE AS changed
    EXECUTE FUNCTION count_rankings('1');
CREATE TRIGGER updated_from AFTER UPDATE ON rankings REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION count_rankings('-1');
CREATE TRIGGER deleted AFTER DELETE ON rankings REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION count_rankings('-1');

CREATE FUNCTION refill_rankings() RETURNS void LANGUAGE sql AS $$
    DELETE FROM rankings;
    INSERT INTO rankings
    SELECT player_id, ruleset, 'all', list_of(players), rating, matches, rating
    FROM ratings JOIN players ON id = player_id;
    INSERT INTO rankings
    SELECT player_id, concat_ws('/', ruleset, mode), period_of(unit, now()), list_of(players),
           sum(rating_after - rating_before), count(*), min(rating)
    FROM results JOIN rating_changes USING (table_id, player_id) JOIN players ON id = player_id
         JOIN LATERAL (SELECT rating FROM ratings WHERE ratings.player_id = id
             AND ratings.ruleset = concat_ws('/', results.ruleset, mode)) AS now ON true,
         unnest(ARRAY['week', 'month']) AS unit
    WHERE NOT voided AND ended_at >= date_trunc(unit, now(), 'UTC')
    GROUP BY 1, 2, 3, 4;
$$;
SELECT refill_rankings();
DROP INDEX ratings_best;
