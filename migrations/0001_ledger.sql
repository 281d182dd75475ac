-- The fingerprint of the keys that this database's secrets are sealed under. One row.
CREATE TABLE installation (
    only_row         boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    keys_fingerprint text NOT NULL
);

-- The head of each table's log. An append moves it, which is what decides a race.
CREATE TABLE logs (
    table_id uuid PRIMARY KEY,
    seq      integer NOT NULL,
    hash     bytea NOT NULL
) WITH (fillfactor = 70);

-- No foreign key to logs: events go in only by the statement that moves the head.
CREATE TABLE events (
    table_id  uuid NOT NULL,
    at        timestamptz NOT NULL,
    seq       integer NOT NULL,
    type      text NOT NULL,
    data      json NOT NULL,
    prev_hash bytea NOT NULL,
    hash      bytea NOT NULL,
    key_id    text NOT NULL,
    signature bytea NOT NULL,
    secret    bytea,
    PRIMARY KEY (table_id, seq)
);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP
        USING ERRCODE = 'insufficient_privilege';
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- What the service itself must do next at a table. Each append replaces its table's row.
CREATE TABLE due (
    table_id  uuid PRIMARY KEY,
    due_at    timestamptz NOT NULL,  -- no worker may take it sooner; a lease moves this on
    remind_at timestamptz NOT NULL,  -- when the sweeper sends it again
    seq       integer NOT NULL,
    attempts  integer NOT NULL DEFAULT 0,
    lane      text NOT NULL
);
CREATE INDEX due_remind_at ON due (remind_at);
