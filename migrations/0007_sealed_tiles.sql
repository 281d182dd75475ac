-- Either can name a tile that a seat still holds, so new rows keep it sealed.
ALTER TABLE refused_moves ALTER COLUMN tile DROP NOT NULL, ADD COLUMN sealed_tile bytea;
ALTER TABLE bot_calls ADD COLUMN sealed_detail bytea;
