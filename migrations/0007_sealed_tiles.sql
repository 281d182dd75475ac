-- These can tell of a tile that a seat still holds, so new rows keep them sealed.
ALTER TABLE refused_moves
    ALTER COLUMN tile DROP NOT NULL,
    ALTER COLUMN code DROP NOT NULL,
    ADD COLUMN sealed bytea;  -- the tile and the code
ALTER TABLE bot_calls ADD COLUMN sealed_detail bytea;
