ALTER TABLE shares ADD COLUMN hand integer;  -- where its link opens; null if its maker named none

CREATE INDEX disputes_of_table ON disputes (table_id, created_at, id);
