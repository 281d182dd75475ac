-- Workers take due rows in batches. `owner` is whose share of the lane a row counts against, and a
-- slow row is taken only one at a time. Only older releases read `remind_at`.
ALTER TABLE due
    ADD COLUMN owner uuid,
    ADD COLUMN is_slow boolean NOT NULL DEFAULT false,
    ALTER COLUMN remind_at SET DEFAULT now();
DROP INDEX due_remind_at;
CREATE INDEX due_lane ON due (lane, due_at);

-- Until `busy_until` the workers are behind, so no new match is taken. Until `slow_until` some web
-- process is too slow to take moves, so no clock runs.
ALTER TABLE serving
    ADD COLUMN busy_until timestamptz NOT NULL DEFAULT '-infinity',
    ADD COLUMN slow_until timestamptz NOT NULL DEFAULT '-infinity';

-- Deleting a player looks in every table that refers to them.
CREATE INDEX blocks_blocked ON blocks (blocked_id);
CREATE INDEX tickets_player ON tickets (player_id);
CREATE INDEX tutorials_player ON tutorials (player_id);

-- A lease's id, or null if the token has `most` streams already.
CREATE FUNCTION open_stream(holder text, most integer, seconds integer) RETURNS uuid
LANGUAGE plpgsql AS $$
DECLARE
    lease uuid;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('streams ' || holder, 0));
    INSERT INTO open_streams
    SELECT gen_random_uuid(), holder, now() + make_interval(secs => seconds)
    WHERE most > (SELECT count(*) FROM open_streams WHERE credential = holder AND expires_at > now())
    RETURNING id INTO lease;
    RETURN lease;
END
$$;
