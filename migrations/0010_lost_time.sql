-- A turn gets back the time that an outage took, so the outage's start must outlive a crash or a
-- failover. `resumed_at` is when the last outage ended.
ALTER TABLE serving SET LOGGED;
ALTER TABLE serving ADD COLUMN resumed_at timestamptz NOT NULL DEFAULT now();
