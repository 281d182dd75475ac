-- All that is slow to add, in a form that the version before can play on beside.
-- A column is `new_` until the next migration, or it could make that version's joins ambiguous.

-- Runs a statement for each range of a table's keys, from above $1 up to $2, and commits each.
CREATE OR REPLACE PROCEDURE in_batches(source regclass, key name, statement text)
LANGUAGE plpgsql AS $$
DECLARE
    low uuid := '00000000-0000-0000-0000-000000000000';
    high uuid;
BEGIN
    LOOP
        EXECUTE format('SELECT %I FROM %s WHERE %1$I > $1 ORDER BY 1 OFFSET 2000 LIMIT 1', key, source)
        INTO high USING low;
        EXECUTE statement USING low, coalesce(high, 'ffffffff-ffff-ffff-ffff-ffffffffffff');
        COMMIT;
        EXIT WHEN high IS NULL;
        low := high;
    END LOOP;
END
$$;

-- The events before `archived_before` have left for the archive.
ALTER TABLE logs
    ADD COLUMN IF NOT EXISTS new_kind text NOT NULL DEFAULT 'table',
    ADD COLUMN IF NOT EXISTS new_archived_before integer;

-- The register's leaves. Each is added with its event, and gets its place in the tree soon after.
-- `unarchived_since` is that event's time, until the archiver has dealt with it.
CREATE TABLE IF NOT EXISTS leaves (
    log_id           uuid NOT NULL,
    added            bigint GENERATED ALWAYS AS IDENTITY,
    place            bigint,
    unarchived_since timestamptz,
    seq              integer NOT NULL,
    hash             bytea NOT NULL,
    PRIMARY KEY (log_id, seq)
);
CREATE UNIQUE INDEX IF NOT EXISTS leaves_placed ON leaves (place) WHERE place IS NOT NULL;
CREATE INDEX IF NOT EXISTS leaves_unplaced ON leaves (added) WHERE place IS NULL;
CREATE INDEX IF NOT EXISTS leaves_unarchived ON leaves (unarchived_since)
    WHERE unarchived_since IS NOT NULL;

-- For the matches that the version before ends from now on.
CREATE OR REPLACE FUNCTION register_ending() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO leaves (log_id, seq, hash, unarchived_since)
    VALUES (new.table_id, new.seq, new.hash, new.at) ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
CREATE OR REPLACE TRIGGER register_ending AFTER INSERT ON events FOR EACH ROW
    WHEN (new.type IN ('match_ended', 'table_cancelled')) EXECUTE FUNCTION register_ending();

CALL in_batches('logs', 'table_id', $$
    INSERT INTO leaves (log_id, seq, hash, unarchived_since)
    SELECT table_id, ending.* FROM logs, LATERAL (
        SELECT seq, hash, at FROM events WHERE table_id = logs.table_id AND seq >= logs.seq - 1
           AND type IN ('match_ended', 'table_cancelled') OFFSET 0) AS ending
    WHERE table_id > $1 AND table_id <= $2 ON CONFLICT DO NOTHING $$);

ALTER TABLE rating_order ADD COLUMN IF NOT EXISTS new_is_void boolean NOT NULL DEFAULT false;

CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS rating_order_steps
    ON rating_order (table_id, new_is_void);

CREATE INDEX CONCURRENTLY IF NOT EXISTS rating_order_voids ON rating_order (position)
    WHERE new_is_void;

ALTER TABLE table_summaries
    ADD COLUMN IF NOT EXISTS new_mode text,
    ADD COLUMN IF NOT EXISTS new_tournament_id uuid,
    ADD COLUMN IF NOT EXISTS new_voided boolean NOT NULL DEFAULT false;

CREATE INDEX CONCURRENTLY IF NOT EXISTS table_summaries_voided
    ON table_summaries (new_tournament_id) WHERE new_voided;

ALTER TABLE table_terms ADD COLUMN IF NOT EXISTS new_strengths json;

-- An action's `seq` is that of its entry in the staff record's log, which is written soon after.
ALTER TABLE staff_actions ADD COLUMN IF NOT EXISTS new_seq integer;

CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS staff_actions_chained ON staff_actions (new_seq)
    WHERE new_seq IS NOT NULL;

CREATE INDEX CONCURRENTLY IF NOT EXISTS staff_actions_unchained ON staff_actions (at, id)
    WHERE new_seq IS NULL;

ALTER TABLE identities ADD COLUMN IF NOT EXISTS new_id uuid;
ALTER TABLE identities ALTER new_id SET DEFAULT gen_random_uuid();

CALL in_batches('identities', 'player_id', $$
    UPDATE identities SET new_id = DEFAULT
    WHERE player_id > $1 AND player_id <= $2 AND new_id IS NULL $$);

CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS identities_id ON identities (new_id);

-- A name as support would type it: without accents, and in lower case whatever the locale is.
CREATE OR REPLACE FUNCTION new_plain_name(name text) RETURNS text LANGUAGE sql IMMUTABLE STRICT AS $$
    SELECT translate(
        lower(regexp_replace(normalize(name, NFKD), '[\u0300-\u036f]', '', 'g') COLLATE "C"),
        'ÆÐØÞĐĦŁŊŒŦƁƂƄƆƇƉƊƋƎƏƐƑƓƔƖƗƘƜƝƟƢƤƦƧƩƬƮƱƲƳƵƷƸƼǤǶǷȜȠȢȤȺȻȽȾɁɃɄɅɆɈɊɌɎͰͲͶͿΑΒΓΔΕΖΗΘΙΚΛΜ'
        'ΝΞΟΠΡΣΤΥΦΧΨΩϏϘϚϜϞϠϷϺϽϾϿЂЄЅІЈЉЊЋЏАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯѠѢѤѦѨѪѬѮѰѲѴѸѺѼѾҀҊ'
        'ҌҎҐҒҔҖҘҚҜҞҠҢҤҦҨҪҬҮҰҲҴҶҸҺҼҾӀӃӅӇӉӋӍӔӘӠӨӶӺӼӾԀԂԄԆԈԊԌԎԐԒԔԖԘԚԜԞԠԢԤԦԨԪԬԮԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿ'
        'ՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖᲐᲑᲒᲓᲔᲕᲖᲗᲘᲙᲚᲛᲜᲝᲞᲟᲠᲡᲢᲣᲤᲥᲦᲧᲨᲩᲪᲫᲬᲭᲮᲯᲰᲱᲲᲳᲴᲵᲶᲷᲸᲹᲺᲽᲾᲿςı',
        'æðøþđħłŋœŧɓƃƅɔƈɖɗƌǝəɛƒɠɣɩɨƙɯɲɵƣƥʀƨʃƭʈʊʋƴƶʒƹƽǥƕƿȝƞȣȥⱥȼƚⱦɂƀʉʌɇɉɋɍɏͱͳͷϳαβγδεζηθικλμ'
        'νξοπρστυφχψωϗϙϛϝϟϡϸϻͻͼͽђєѕіјљњћџабвгдежзиклмнопрстуфхцчшщъыьэюяѡѣѥѧѩѫѭѯѱѳѵѹѻѽѿҁҋ'
        'ҍҏґғҕҗҙқҝҟҡңҥҧҩҫҭүұҳҵҷҹһҽҿӏӄӆӈӊӌӎӕәӡөӷӻӽӿԁԃԅԇԉԋԍԏԑԓԕԗԙԛԝԟԡԣԥԧԩԫԭԯաբգդեզէըթժիլխծկ'
        'հձղճմյնշոչպջռսվտրցւփքօֆაბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰჱჲჳჴჵჶჷჸჹჺჽჾჿσi')
$$;

CREATE INDEX CONCURRENTLY IF NOT EXISTS new_players_name
    ON players (new_plain_name(name) text_pattern_ops);

CREATE INDEX CONCURRENTLY IF NOT EXISTS new_players_name_words
    ON players USING gin (to_tsvector('simple', new_plain_name(name)));

ALTER TABLE rankings ADD COLUMN IF NOT EXISTS new_country text;

CREATE INDEX CONCURRENTLY IF NOT EXISTS rankings_by_country
    ON rankings (period, pool, list, new_country, score, player_id) WHERE new_country IS NOT NULL;

-- These expire.
ALTER TABLE room_codes ADD COLUMN IF NOT EXISTS new_needed_at timestamptz NOT NULL DEFAULT now();

CREATE INDEX CONCURRENTLY IF NOT EXISTS room_codes_age ON room_codes (new_needed_at);

ALTER TABLE reviews ADD COLUMN IF NOT EXISTS new_made_at timestamptz NOT NULL DEFAULT now();

CREATE INDEX CONCURRENTLY IF NOT EXISTS reviews_age ON reviews (new_made_at);

ALTER TABLE pair_clues ADD COLUMN IF NOT EXISTS new_made_at timestamptz NOT NULL DEFAULT now();

CREATE INDEX CONCURRENTLY IF NOT EXISTS pair_clues_age ON pair_clues (new_made_at);

ALTER TABLE pair_findings ADD COLUMN IF NOT EXISTS new_made_at timestamptz NOT NULL DEFAULT now();

CREATE INDEX CONCURRENTLY IF NOT EXISTS pair_findings_age ON pair_findings (new_made_at);
