-- A read model: how each finished match came out. A match that ended before this migration gets
-- its row when it is first listed.
CREATE TABLE match_history (
    table_id uuid PRIMARY KEY,
    outcome  json NOT NULL
);
