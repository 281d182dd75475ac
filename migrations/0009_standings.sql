-- What decides how a table's result counts. No log holds it, so it is not a read model.
-- A table with no row is from before this migration, and keeps version 1 of the rating rules.
CREATE TABLE table_terms (
    table_id     uuid PRIMARY KEY,
    rating_rules integer NOT NULL DEFAULT 1,
    no_show      boolean NOT NULL DEFAULT false,  -- a matched player never came
    creator_left boolean NOT NULL DEFAULT false,  -- one who had no seat, so that no event says so
    failed_bots  integer[] NOT NULL DEFAULT '{}'  -- seats for which level 2 had to play
);

-- Players who were matched, and have made no request since.
CREATE TABLE absences (
    player_id  uuid NOT NULL,
    table_id   uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, table_id)
);

-- The player's tables with a clock when the ticket was made. One more ends the ticket.
ALTER TABLE tickets ADD COLUMN clocks text[] NOT NULL DEFAULT '{}';
CREATE INDEX tickets_matched ON tickets (table_id, player_id) WHERE table_id IS NOT NULL;

-- Read models.
ALTER TABLE results ADD COLUMN rating_rules integer NOT NULL DEFAULT 1;

CREATE TABLE rating_changes (
    table_id      uuid NOT NULL,
    player_id     uuid NOT NULL,
    rating_before integer NOT NULL,
    rating_after  integer NOT NULL,
    PRIMARY KEY (table_id, player_id)
);

ALTER TABLE table_summaries
    ADD COLUMN has_clock boolean NOT NULL DEFAULT false,
    ADD COLUMN wants_players boolean NOT NULL DEFAULT false;  -- from the matchmaking queue
CREATE INDEX table_summaries_wanting ON table_summaries (ruleset, created_at) WHERE wants_players;

-- A rematch that was cancelled can be offered again.
DROP INDEX table_summaries_rematch;
CREATE INDEX table_summaries_rematch ON table_summaries (rematch_of, created_at)
    WHERE rematch_of IS NOT NULL;
