-- The games that a bot can be invited to. One that was made before there were others plays five.
ALTER TABLE http_bots ADD COLUMN rulesets text[] NOT NULL
    DEFAULT '{draw,block,all_fives,partner_block,cutthroat}';
