-- Down steps call this first, so that undoing a step never destroys what users stored.
CREATE FUNCTION refuse_unless_empty(VARIADIC tables regclass[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  name regclass;
  has_rows boolean;
BEGIN
  FOREACH name IN ARRAY tables LOOP
    EXECUTE format('LOCK TABLE %s', name);
    EXECUTE format('SELECT EXISTS (SELECT FROM %s)', name) INTO has_rows;
    IF has_rows THEN
      RAISE EXCEPTION 'the table % holds data that undoing this step would destroy', name;
    END IF;
  END LOOP;
END
$$;

CREATE TABLE legal_entities (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  name text NOT NULL,
  tax_id text,
  chart text NOT NULL CHECK (chart IN ('RU', 'BY', 'KZ')),
  currency text NOT NULL CHECK (currency ~ '^[A-Z]{3}$'),
  aliases text[] NOT NULL DEFAULT '{}',
  created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE users (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  name text NOT NULL,
  email text NOT NULL,
  role text NOT NULL CHECK (role IN ('admin', 'accountant', 'viewer')),
  password_hash text,
  disabled boolean NOT NULL DEFAULT false,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX users_email_key ON users (lower(email));

CREATE TABLE user_legal_entities (
  user_id uuid NOT NULL REFERENCES users,
  legal_entity_id uuid NOT NULL REFERENCES legal_entities ON DELETE CASCADE,
  PRIMARY KEY (user_id, legal_entity_id)
);

-- API tokens, sessions and one-time links. Only the hash of each secret is kept.
CREATE TABLE credentials (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  kind text NOT NULL CHECK (kind IN ('api', 'session', 'invitation', 'sign_in', 'setup')),
  user_id uuid REFERENCES users,
  name text,
  secret_hash bytea NOT NULL UNIQUE,
  created_at timestamptz NOT NULL DEFAULT now(),
  expires_at timestamptz,
  CHECK ((user_id IS NULL) = (kind = 'setup'))
);
CREATE INDEX credentials_user ON credentials (user_id);

CREATE TABLE sign_in_attempts (
  email text NOT NULL,
  ip text,
  at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX sign_in_attempts_at ON sign_in_attempts (at);
