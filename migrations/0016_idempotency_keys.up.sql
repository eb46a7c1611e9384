-- The first answer to each request that came with an Idempotency-Key.
CREATE TABLE idempotency_keys (
  -- Not a reference: the holder of SVOD_ADMIN_TOKEN has no row among the users.
  actor_id uuid NOT NULL,
  key_hash text NOT NULL,
  request_hash text NOT NULL,
  answer_encrypted bytea NOT NULL,
  expires_at timestamptz NOT NULL,
  PRIMARY KEY (actor_id, key_hash)
);
CREATE INDEX idempotency_keys_by_expiry ON idempotency_keys (expires_at);
