-- One event store: a tournament's log is a stream of it, as a table's is.
ALTER TABLE logs ADD COLUMN kind text NOT NULL DEFAULT 'table';
INSERT INTO events (table_id, seq, type, at, data, prev_hash, hash, key_id, signature)
SELECT tournament_id, seq, type, at, data, decode(prev_hash, 'hex'), decode(hash, 'hex'), key_id,
       decode(translate(signature, '-_', '+/') || '==', 'base64')
FROM tournament_events;
INSERT INTO logs (table_id, kind, seq, hash)
SELECT DISTINCT ON (tournament_id) tournament_id, 'tournament', seq, decode(hash, 'hex')
FROM tournament_events ORDER BY tournament_id, seq DESC;
DROP TABLE tournament_events;

-- A void takes a place in the order of ratings, as a result does.
ALTER TABLE rating_order
    ADD COLUMN is_void boolean NOT NULL DEFAULT false,
    DROP CONSTRAINT rating_order_table_id_key,
    ADD UNIQUE (table_id, is_void);
INSERT INTO rating_order (position, table_id, is_void) OVERRIDING SYSTEM VALUE
SELECT void_position, table_id, true FROM table_terms
WHERE void_position IS NOT NULL AND table_id IN (SELECT table_id FROM rating_order);
CREATE INDEX rating_order_voids ON rating_order (position) WHERE is_void;

-- `table_terms` gets the last of what logs of format 1 do not say, and is never written again.
ALTER TABLE table_terms ADD COLUMN strengths json;
UPDATE table_terms SET strengths = matches.strengths
FROM ladder_matches AS matches WHERE matches.table_id = table_terms.table_id;
ALTER TABLE ladder_matches DROP COLUMN strengths;
INSERT INTO table_terms (table_id, creator_left)
SELECT table_id, true FROM table_members JOIN table_summaries USING (table_id)
JOIN players ON id = player_id
WHERE status = 'waiting' AND made AND NOT sat AND (name IS NULL OR banned)
ON CONFLICT (table_id) DO UPDATE SET creator_left = true;
DROP INDEX table_terms_voids, table_terms_voided;

-- Where a round's time is up, its director now says so in the tables' logs.
UPDATE due SET due_at = now() WHERE kind = 'tournament';

-- Read models from here on.
ALTER TABLE table_summaries
    ADD COLUMN mode text,
    ADD COLUMN tournament_id uuid,
    ADD COLUMN voided boolean NOT NULL DEFAULT false;
UPDATE table_summaries
SET mode = terms.mode, tournament_id = terms.tournament_id, voided = void_position IS NOT NULL
FROM table_terms AS terms WHERE terms.table_id = table_summaries.table_id
  AND num_nonnulls(terms.mode, terms.tournament_id, void_position) > 0;
CREATE INDEX table_summaries_voided ON table_summaries (tournament_id) WHERE voided;
UPDATE match_history SET outcome = jsonb_set(outcome::jsonb, '{origin}', to_jsonb(contest))
FROM table_terms AS terms WHERE terms.table_id = match_history.table_id AND contest IS NOT NULL;

-- Tables whose read models a migration could not make in SQL. `doublesix migrate` rebuilds them.
CREATE TABLE stale_tables (table_id uuid PRIMARY KEY);
INSERT INTO stale_tables
SELECT table_id FROM table_summaries AS summary WHERE status = 'finished' AND (
    NOT EXISTS (SELECT FROM match_history WHERE table_id = summary.table_id)
    OR NOT EXISTS (SELECT FROM deals_read JOIN logs USING (table_id, seq)
                   WHERE table_id = summary.table_id)
    OR EXISTS (SELECT FROM results LEFT JOIN rating_changes USING (table_id, player_id)
               WHERE table_id = summary.table_id AND rated AND mu_change IS NULL));
