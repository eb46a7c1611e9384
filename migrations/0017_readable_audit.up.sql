ALTER TYPE audit_action ADD VALUE 'SIGN_IN' AFTER 'TOKEN_REVOKE';
ALTER TYPE audit_action ADD VALUE 'SIGN_IN_FAIL' AFTER 'SIGN_IN';
ALTER TYPE audit_action ADD VALUE 'SIGN_OUT' AFTER 'SIGN_IN_FAIL';

-- What each id in the event was called at its moment. Earlier events cannot be updated, and are named when read.
ALTER TABLE audit_events ADD COLUMN names jsonb;
CREATE INDEX audit_events_of_access ON audit_events (object_id, at) WHERE section = 'ACCESS';

-- One browser has one secret, and a row for each account that it has signed in to.
CREATE TABLE known_browsers (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  secret_hash bytea NOT NULL,
  user_id uuid NOT NULL REFERENCES users,
  expires_at timestamptz NOT NULL,
  UNIQUE (secret_hash, user_id)
);

-- Passwords that were reset and have not been signed in with yet.
CREATE TABLE password_resets (
  user_id uuid PRIMARY KEY REFERENCES users,
  generated_hash bytea,
  expires_at timestamptz NOT NULL
);

-- A known browser's id, or the user's own when they are signed in. Null for a stranger.
ALTER TABLE sign_in_attempts ADD COLUMN known_as uuid;
