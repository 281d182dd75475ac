ALTER TABLE logs RENAME new_kind TO kind;
ALTER TABLE logs RENAME new_archived_before TO archived_before;
ALTER TABLE rating_order RENAME new_is_void TO is_void;
ALTER TABLE table_summaries RENAME new_mode TO mode;
ALTER TABLE table_summaries RENAME new_tournament_id TO tournament_id;
ALTER TABLE table_summaries RENAME new_voided TO voided;
ALTER TABLE table_terms RENAME new_strengths TO strengths;
ALTER TABLE staff_actions RENAME new_seq TO seq;
ALTER TABLE identities RENAME new_id TO id;
ALTER TABLE rankings RENAME new_country TO country;
ALTER TABLE room_codes RENAME new_needed_at TO needed_at;
ALTER TABLE reviews RENAME new_made_at TO made_at;
ALTER TABLE pair_clues RENAME new_made_at TO made_at;
ALTER TABLE pair_findings RENAME new_made_at TO made_at;

-- One event store: a tournament's log is a stream of it, as a table's is.
LOCK tournament_events;
INSERT INTO events (table_id, seq, type, at, data, prev_hash, hash, key_id, signature)
SELECT tournament_id, seq, type, at, data, decode(prev_hash, 'hex'), decode(hash, 'hex'), key_id,
       decode(translate(signature, '-_', '+/') || '==', 'base64')
FROM tournament_events;
INSERT INTO logs (table_id, kind, seq, hash)
SELECT DISTINCT ON (tournament_id) tournament_id, 'tournament', seq, decode(hash, 'hex')
FROM tournament_events ORDER BY tournament_id, seq DESC;
DROP TABLE tournament_events;

-- A void takes a place in the order of ratings, as a result does.
ALTER TABLE rating_order DROP CONSTRAINT rating_order_table_id_key;

-- Where a round's time is up, its director now says so in the tables' logs.
UPDATE due SET due_at = now() WHERE kind = 'tournament';

-- Tables whose read models a migration could not make in SQL. `doublesix migrate` rebuilds them.
CREATE TABLE stale_tables (table_id uuid PRIMARY KEY);
