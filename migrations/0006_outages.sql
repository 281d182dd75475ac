-- When a web process was last seen serving. One row. A crash empties it, which is an outage too.
CREATE UNLOGGED TABLE serving (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    seen_at  timestamptz NOT NULL
);

-- For a turn with a clock: its deadline by the log, its length, and the later deadline that it
-- was granted after an outage.
ALTER TABLE due
    ADD COLUMN deadline timestamptz,
    ADD COLUMN seconds integer,
    ADD COLUMN granted timestamptz;
