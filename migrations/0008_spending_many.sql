DROP FUNCTION spend;

-- Counts `times` uses, and answers the seconds to wait: 0 while the count is within `most`.
CREATE FUNCTION spend(spent_key text, most integer, seconds integer, times integer DEFAULT 1)
RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    wait integer;
BEGIN
    INSERT INTO rate_counts AS old VALUES (spent_key, times, now() + make_interval(secs => seconds))
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN old.expires_at > now() THEN old.count ELSE 0 END + times,
        expires_at = CASE WHEN old.expires_at > now() THEN old.expires_at ELSE excluded.expires_at END
    RETURNING CASE WHEN count > most THEN ceil(extract(epoch FROM expires_at - now())) ELSE 0 END
    INTO wait;
    RETURN wait;
END
$$;
