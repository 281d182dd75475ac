-- A job that belongs to no table is a row of `due` too, so it has the same lease and nudge. Its
-- `table_id` is then the job's own id, and its `seq` counts the times that it was asked for.
ALTER TABLE due ADD COLUMN kind text NOT NULL DEFAULT 'table', ADD COLUMN subject text;

INSERT INTO due (table_id, seq, lane, due_at, remind_at, kind, subject)
SELECT gen_random_uuid(), 1, 'jobs', now(), now(), 'eviction', id
FROM players WHERE evict_until IS NOT NULL;

CREATE UNIQUE INDEX due_job ON due (kind, subject) WHERE subject IS NOT NULL;
