-- The register's leaves. Each is added with its event, and gets its place in the tree soon after.
CREATE TABLE leaves (
    log_id uuid NOT NULL,
    added  bigint GENERATED ALWAYS AS IDENTITY,
    place  bigint,
    seq    integer NOT NULL,
    hash   bytea NOT NULL,
    PRIMARY KEY (log_id, seq)
);
CREATE UNIQUE INDEX leaves_placed ON leaves (place) WHERE place IS NOT NULL;
CREATE INDEX leaves_unplaced ON leaves (added) WHERE place IS NULL;
CREATE TRIGGER append_only BEFORE UPDATE OF log_id, seq, hash OR DELETE OR TRUNCATE ON leaves
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER placed_once BEFORE UPDATE ON leaves
    FOR EACH ROW WHEN (old.place IS NOT NULL) EXECUTE FUNCTION refuse_change();

-- The hash of each whole subtree of 2^level leaves.
CREATE TABLE tree_nodes (
    place bigint NOT NULL,
    level integer NOT NULL,
    hash  bytea NOT NULL,
    PRIMARY KEY (level, place)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON tree_nodes
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

INSERT INTO leaves (log_id, seq, hash)
SELECT logs.table_id, later.seq, later.hash FROM logs, LATERAL (
    SELECT min(seq) AS seq FROM events WHERE table_id = logs.table_id
       AND seq >= CASE logs.kind WHEN 'table' THEN logs.seq - 1 ELSE 1 END
       AND type IN ('match_ended', 'table_cancelled', 'tournament_finished', 'tournament_cancelled')
) AS ending
JOIN events AS later ON later.seq >= ending.seq WHERE later.table_id = logs.table_id
ORDER BY later.at, later.seq;

-- An action's `seq` is that of its entry in the staff record's log, which is written soon after.
ALTER TABLE staff_actions ADD COLUMN seq integer;
CREATE UNIQUE INDEX staff_actions_chained ON staff_actions (seq) WHERE seq IS NOT NULL;
CREATE INDEX staff_actions_unchained ON staff_actions (at, id) WHERE seq IS NULL;
DROP TRIGGER append_only ON staff_actions;
CREATE TRIGGER append_only
    BEFORE UPDATE OF id, at, action, role, staff_key_id, player_id, table_id, subject_id
    OR DELETE OR TRUNCATE ON staff_actions FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER chained_once BEFORE UPDATE ON staff_actions
    FOR EACH ROW WHEN (old.seq IS NOT NULL) EXECUTE FUNCTION refuse_change();

ALTER TABLE staff_keys ADD COLUMN role text NOT NULL DEFAULT 'moderator';

-- Each new signing key's public half, signed by the key that it replaces.
CREATE TABLE rotations (
    number    bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    x         text NOT NULL,
    key_id    text NOT NULL,
    signature text NOT NULL
);

UPDATE disputes SET verification = verification::jsonb || jsonb_build_object(
    'unchecked', NULL, 'verdict', CASE WHEN verification ->> 'valid' = 'false' THEN 'failed'
        WHEN verification ->> 'complete' = 'true' THEN 'verified' ELSE 'unproven' END);
