CREATE TABLE staff_keys (
    id         uuid PRIMARY KEY,
    name       text NOT NULL,
    hash       bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    revoked_at timestamptz
);
CREATE UNIQUE INDEX staff_keys_name ON staff_keys (lower(name)) WHERE revoked_at IS NULL;

CREATE TABLE staff_actions (
    id           uuid PRIMARY KEY,
    at           timestamptz NOT NULL DEFAULT clock_timestamp(),
    action       text NOT NULL,
    role         text NOT NULL,
    staff_key_id uuid REFERENCES staff_keys,
    player_id    uuid,
    table_id     uuid,
    subject_id   uuid  -- the dispute, report or key
);
CREATE INDEX staff_actions_newest ON staff_actions (at, id);
CREATE INDEX staff_actions_player ON staff_actions (player_id, at, id);
CREATE INDEX staff_actions_table ON staff_actions (table_id, at, id) WHERE table_id IS NOT NULL;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON staff_actions
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Apart from the actions, because erasing a player must delete what was written about them.
CREATE TABLE staff_reasons (
    action_id uuid PRIMARY KEY REFERENCES staff_actions,
    reason    text NOT NULL
);
CREATE TRIGGER never_edited BEFORE UPDATE ON staff_reasons
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE conduct_reports (
    id          uuid PRIMARY KEY,
    player_id   uuid NOT NULL REFERENCES players,
    reporter_id uuid NOT NULL REFERENCES players,
    kind        text NOT NULL,
    table_id    uuid,
    text        text,
    status      text NOT NULL DEFAULT 'open',
    created_at  timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX conduct_reports_oldest ON conduct_reports (created_at, id);
CREATE INDEX conduct_reports_queue ON conduct_reports (status, created_at, id);
CREATE INDEX conduct_reports_player ON conduct_reports (player_id, created_at, id);
CREATE INDEX conduct_reports_reporter ON conduct_reports (reporter_id);

ALTER TABLE players ADD COLUMN ban_reason text, ADD COLUMN banned_until timestamptz;

-- A name as support would type it. In the C locale, `lower` leaves accented capitals alone.
CREATE FUNCTION plain_name(name text) RETURNS text LANGUAGE sql IMMUTABLE STRICT AS $$
    SELECT lower(translate(name, 'áàâãäçéèêëíîïñóôõöúùûüÁÀÂÃÄÇÉÈÊËÍÎÏÑÓÔÕÖÚÙÛÜ',
                                 'aaaaaceeeeiiinoooouuuuaaaaaceeeeiiinoooouuuu'))
$$;
CREATE INDEX players_name ON players (plain_name(name) text_pattern_ops);
CREATE INDEX players_name_words ON players USING gin (to_tsvector('simple', plain_name(name)));

-- A void's place among the positions of `rating_order`.
ALTER TABLE table_terms ADD COLUMN void_position bigint;
CREATE INDEX table_terms_voids ON table_terms (void_position) WHERE void_position IS NOT NULL;

-- Read models. What a match did to a skill is null until `rebuild`, if an older release rated it.
ALTER TABLE results ADD COLUMN voided boolean NOT NULL DEFAULT false;
ALTER TABLE rating_changes
    ADD COLUMN mu_change double precision,
    ADD COLUMN sigma_change double precision;
