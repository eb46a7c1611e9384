CREATE TYPE audit_action AS ENUM (
  'USER_CREATE', 'USER_UPDATE', 'USER_INVITE', 'PASSWORD_SET', 'TOKEN_CREATE', 'TOKEN_REVOKE',

  'WB_ACCOUNT_CREATE', 'WB_ACCOUNT_UPDATE', 'WB_ACCOUNT_DELETE', 'WB_TOKEN_CHANGE',
  'WB_IMPORT_REQUEST', 'WB_IMPORT_RETRY', 'WB_IMPORT_CANCEL',

  'LEGAL_ENTITY_CREATE', 'LEGAL_ENTITY_UPDATE', 'LEGAL_ENTITY_DELETE',

  'TAX_SETTING_SET', 'TAX_SETTING_DELETE', 'WB_COSTS_SET', 'WB_COST_DELETE',
  'WB_REPORT_FILE_UPLOAD', 'WB_REPORT_FILE_DELETE',

  'FILE_UPLOAD', 'FILE_REPLACE',

  'RECOGNIZED_DATA_EDIT', 'DOCUMENT_CONFIRM', 'DOCUMENT_REPLACE', 'DOCUMENT_DELETE', 'DOCUMENT_BIND', 'DOCUMENT_UNBIND',

  'CONSOLIDATION_CREATE', 'CONSOLIDATION_UPDATE', 'CONSOLIDATION_DELETE',

  'VERSION_CREATE', 'VERSION_UPDATE', 'VERSION_DELETE', 'VERSION_UNLOCK'
);

-- No foreign keys: an event outlives what it describes.
CREATE TABLE audit_events (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  action audit_action NOT NULL,
  section text NOT NULL,
  object_type text NOT NULL,
  object_id uuid NOT NULL,
  legal_entity_ids uuid[] NOT NULL,
  actor_id uuid NOT NULL,
  actor_name text NOT NULL,
  ip text,
  user_agent text,
  before_value jsonb,
  after_value jsonb
);
CREATE INDEX audit_events_object ON audit_events (object_id, seq);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% on % is not allowed: these rows are history', TG_OP, TG_TABLE_NAME;
END
$$;

CREATE TRIGGER audit_events_are_history BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
