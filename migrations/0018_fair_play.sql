-- A read model: what each player was dealt in each ended hand.
CREATE TABLE deals (
    table_id  uuid NOT NULL,
    player_id uuid NOT NULL,
    at        timestamptz NOT NULL,
    hand      integer NOT NULL,
    side      integer NOT NULL,
    practice  boolean NOT NULL,
    is_forced boolean NOT NULL,  -- whether the deal chose who opened
    counts    integer[] NOT NULL,  -- in the order of the measures
    ruleset   text NOT NULL,
    shape     text NOT NULL,  -- all that the odds of the deal depend on
    PRIMARY KEY (table_id, hand, player_id)
);
CREATE INDEX deals_player ON deals (player_id, at);

-- How far each table's log has been read for that.
CREATE TABLE deals_read (
    table_id uuid PRIMARY KEY,
    seq      integer NOT NULL
);

-- The analyst's work, which can be done again.
CREATE TABLE reviews (
    table_id uuid NOT NULL,
    hand     integer NOT NULL,
    choices  json NOT NULL,
    PRIMARY KEY (table_id, hand)
);

CREATE TABLE hints (
    table_id   uuid NOT NULL,
    seq        integer NOT NULL,
    sealed     bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (table_id, seq)
);

CREATE TABLE pair_clues (
    player_id  uuid NOT NULL,  -- the lower of the two
    partner_id uuid NOT NULL,
    table_id   uuid NOT NULL,
    hand       integer NOT NULL,
    clues      json,  -- by seq; null if the log could not be read
    PRIMARY KEY (player_id, partner_id, table_id, hand)
);
CREATE INDEX pair_clues_partner ON pair_clues (partner_id);

CREATE TABLE pair_findings (
    player_id     uuid NOT NULL,  -- the lower of the two
    partner_id    uuid NOT NULL,
    with_practice boolean NOT NULL,
    of_hands      bytea NOT NULL,  -- a hash of which hands it is from
    finding       json NOT NULL,
    PRIMARY KEY (player_id, partner_id, with_practice)
);
CREATE INDEX pair_findings_partner ON pair_findings (partner_id);
