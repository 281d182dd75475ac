-- What an endpoint has asked of us: to stop for good (410 Gone), or to slow down.
ALTER TABLE webhooks
    ADD COLUMN disabled_at  timestamptz,
    ADD COLUMN paused_until timestamptz NOT NULL DEFAULT '-infinity';
