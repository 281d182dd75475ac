-- An append locks its tournament's row. The seed is sealed. The name is not
-- in the log, so that it can be erased. `round_began` is by the clock that stops in an outage.
CREATE TABLE tournaments (
    id          uuid PRIMARY KEY,
    code        text NOT NULL UNIQUE,
    seed        bytea NOT NULL,
    name        text,
    round_began timestamptz
);

CREATE TABLE tournament_events (
    tournament_id uuid NOT NULL,
    seq           integer NOT NULL,
    type          text NOT NULL,
    at            timestamptz NOT NULL,
    data          json NOT NULL,
    prev_hash     text NOT NULL,
    hash          text NOT NULL,
    key_id        text NOT NULL,
    signature     text NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON tournament_events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- What an organiser wrote with the ruling at `seq`.
CREATE TABLE ruling_notes (
    tournament_id uuid NOT NULL,
    seq           integer NOT NULL,
    player_id     uuid,
    note          text NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);
CREATE INDEX ruling_notes_player ON ruling_notes (player_id);

ALTER TABLE table_terms
    ADD COLUMN contest       text,
    ADD COLUMN tournament_id uuid,
    ADD COLUMN time_is_up    boolean NOT NULL DEFAULT false;
CREATE INDEX table_terms_voided ON table_terms (tournament_id)
    WHERE tournament_id IS NOT NULL AND void_position IS NOT NULL;

ALTER TABLE http_bots ADD COLUMN ladder boolean NOT NULL DEFAULT false;
CREATE INDEX http_bots_ladder ON http_bots (player_id) WHERE ladder;

-- A row for each HTTP bot at a ladder table. `strengths` are the rating and deviation of each seat
-- when it was made. `bouts` is a read model: null until the match has a result that counts.
CREATE TABLE ladder_matches (
    table_id   uuid NOT NULL,
    player_id  uuid NOT NULL,
    ruleset    text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    strengths  json NOT NULL,
    bouts      json,
    PRIMARY KEY (table_id, player_id)
);
CREATE INDEX ladder_matches_own ON ladder_matches (player_id, ruleset, created_at);
CREATE INDEX ladder_matches_newest ON ladder_matches (created_at);

-- All outages so far, added up.
ALTER TABLE serving ADD COLUMN lost interval NOT NULL DEFAULT '0';

-- Read models from here on.
CREATE TABLE tournament_summaries (
    tournament_id uuid PRIMARY KEY,
    created_at    timestamptz NOT NULL,
    ruleset       text NOT NULL,
    status        text NOT NULL,
    visibility    text NOT NULL
);
CREATE INDEX tournament_summaries_newest ON tournament_summaries (visibility, created_at, tournament_id);

-- The organiser, and everyone who was ever named in an entry. One who `is_in` has not withdrawn.
CREATE TABLE tournament_members (
    tournament_id uuid NOT NULL,
    player_id     uuid NOT NULL,
    organises     boolean NOT NULL,
    is_in         boolean NOT NULL,
    PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX tournament_members_player ON tournament_members (player_id);

CREATE TABLE ladder_ratings (
    ruleset   text NOT NULL,
    player_id uuid NOT NULL,
    rating    integer NOT NULL,
    deviation integer NOT NULL,
    matches   integer NOT NULL,
    PRIMARY KEY (player_id, ruleset)
);
