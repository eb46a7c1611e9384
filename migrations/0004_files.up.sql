-- An object is listed here from before its first byte is written until the transaction that refers to it commits.
-- Clean-up removes listed objects only, so it cannot touch one that is in use.
CREATE TABLE unclaimed_objects (
  key text PRIMARY KEY,
  abandoned boolean NOT NULL DEFAULT false,
  created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE stored_files (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  legal_entity_id uuid NOT NULL REFERENCES legal_entities,
  consolidation_id uuid REFERENCES consolidations,
  name text NOT NULL,
  size integer NOT NULL CHECK (size >= 0),
  sha256 text NOT NULL CHECK (sha256 ~ '^[0-9a-f]{64}$'),
  object_key text NOT NULL UNIQUE,
  status text NOT NULL DEFAULT 'UPLOADED'
    CHECK (status IN ('UPLOADED', 'PROCESSING', 'RECOGNIZED', 'ERROR', 'REPLACED')),
  current_job_id uuid NOT NULL,
  uploaded_by uuid NOT NULL,
  uploaded_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX stored_files_content ON stored_files (legal_entity_id, sha256);
CREATE INDEX stored_files_consolidation ON stored_files (consolidation_id, status);

CREATE TRIGGER stored_files_are_history
  BEFORE UPDATE OF id, legal_entity_id, name, size, sha256, object_key OR DELETE OR TRUNCATE ON stored_files
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE recognition_jobs (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  file_id uuid NOT NULL REFERENCES stored_files,
  attempt integer NOT NULL,
  max_attempts integer NOT NULL,
  status text NOT NULL DEFAULT 'queued'
    CHECK (status IN ('queued', 'sent', 'accepted', 'succeeded', 'failed', 'timed_out')),
  pipeline text NOT NULL,
  schema_version integer NOT NULL,
  request_subject text NOT NULL,
  requested_at timestamptz NOT NULL DEFAULT now(),
  reply_deadline timestamptz,
  finished_at timestamptz,
  error_code text,
  error_message text,
  result_key text,
  reply_message_id text,
  recognizer text,
  duration_ms integer,
  UNIQUE (file_id, attempt),
  UNIQUE (file_id, id),
  CHECK (attempt BETWEEN 1 AND max_attempts),
  CHECK (status <> 'queued' OR reply_deadline IS NULL),
  CHECK (status NOT IN ('sent', 'accepted') OR reply_deadline IS NOT NULL),
  CHECK ((error_code IS NOT NULL) = (status IN ('failed', 'timed_out')))
);
CREATE UNIQUE INDEX recognition_jobs_one_open ON recognition_jobs (file_id)
  WHERE status IN ('queued', 'sent', 'accepted');
CREATE INDEX recognition_jobs_open ON recognition_jobs (status, seq) WHERE status IN ('queued', 'sent', 'accepted');

CREATE TRIGGER final_jobs_are_history BEFORE UPDATE ON recognition_jobs
  FOR EACH ROW WHEN (OLD.status IN ('succeeded', 'failed', 'timed_out')) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER recognition_jobs_are_history BEFORE DELETE OR TRUNCATE ON recognition_jobs
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Deferred, because a file and its first job refer to each other.
ALTER TABLE stored_files ADD CONSTRAINT stored_files_current_job FOREIGN KEY (id, current_job_id)
  REFERENCES recognition_jobs (file_id, id) DEFERRABLE INITIALLY DEFERRED;

-- An entry lives as long as its job is open: only a final reply proves that the request arrived.
CREATE TABLE outbox (
  job_id uuid PRIMARY KEY REFERENCES recognition_jobs,
  next_send_at timestamptz NOT NULL DEFAULT now(),
  sends integer NOT NULL DEFAULT 0
);

-- No foreign key: a message may name a job that does not exist, or be unreadable.
CREATE TABLE inbox (
  message_id text PRIMARY KEY,
  job_id uuid,
  outcome text NOT NULL CHECK (outcome IN ('applied', 'ignored', 'undecodable')),
  detail text,
  received_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX inbox_received_at ON inbox (received_at);

CREATE TABLE documents (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  file_id uuid NOT NULL REFERENCES stored_files,
  file_ordinal integer NOT NULL CHECK (file_ordinal >= 1),
  legal_entity_id uuid NOT NULL REFERENCES legal_entities,
  kind text NOT NULL CHECK (kind IN ('COMPANY', 'ACCOUNT')),
  status text NOT NULL DEFAULT 'RECOGNIZED' CHECK (status IN ('RECOGNIZED', 'CONFIRMED', 'REPLACED', 'DELETED')),
  period_year integer CHECK (period_year BETWEEN 2000 AND 2100),
  period_quarter text CHECK (period_quarter IN ('Q1', 'Q2', 'Q3', 'Q4')),
  is_cumulative boolean,
  osv_account_code text,
  period_from date,
  period_to date,
  company_name text,
  opening_debit numeric(18, 2) NOT NULL,
  opening_credit numeric(18, 2) NOT NULL,
  turnover_debit numeric(18, 2) NOT NULL,
  turnover_credit numeric(18, 2) NOT NULL,
  closing_debit numeric(18, 2) NOT NULL,
  closing_credit numeric(18, 2) NOT NULL,
  totals_printed boolean NOT NULL,
  line_count integer NOT NULL,
  period_check text NOT NULL CHECK (period_check IN ('OK', 'MISMATCH', 'UNKNOWN')),
  counterparty_check text NOT NULL CHECK (counterparty_check IN ('OK', 'MISMATCH', 'UNKNOWN')),
  issues jsonb NOT NULL DEFAULT '[]',
  created_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (file_id, file_ordinal),
  CONSTRAINT documents_whole_period CHECK (num_nulls(period_year, period_quarter, is_cumulative) IN (0, 3)),
  CONSTRAINT documents_company_has_no_account CHECK (kind = 'ACCOUNT' OR osv_account_code IS NULL),
  CONSTRAINT documents_confirmed_header
    CHECK (status <> 'CONFIRMED' OR (period_year IS NOT NULL AND (kind = 'COMPANY' OR osv_account_code IS NOT NULL)))
);
CREATE INDEX documents_place ON documents (legal_entity_id, period_year, period_quarter);

-- The header and the status may change; what was read from the file may not.
CREATE TRIGGER documents_are_history
  BEFORE UPDATE OF id, file_id, file_ordinal, legal_entity_id, kind, period_from, period_to, company_name,
    opening_debit, opening_credit, turnover_debit, turnover_credit, closing_debit, closing_credit,
    totals_printed, line_count, period_check, counterparty_check, issues
  OR DELETE OR TRUNCATE ON documents
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- A document's lines are written together and never moved, so the primary key reads them from adjacent pages.
CREATE TABLE document_lines (
  document_id uuid NOT NULL REFERENCES documents,
  line_index integer NOT NULL CHECK (line_index >= 0),
  parent_index integer CHECK (parent_index >= 0 AND parent_index < line_index),
  "row" integer NOT NULL,
  depth integer NOT NULL CHECK (depth >= 0),
  is_leaf boolean NOT NULL,
  is_off_balance boolean NOT NULL,
  kind text NOT NULL CHECK (kind IN ('ACCOUNT', 'DETAIL', 'GROUP')),
  sheet text NOT NULL,
  account_code text,
  name text NOT NULL,
  counterparty text,
  counterparty_key text,
  counterparty_tax_id text,
  contract text,
  opening_debit numeric(18, 2) NOT NULL,
  opening_credit numeric(18, 2) NOT NULL,
  turnover_debit numeric(18, 2) NOT NULL,
  turnover_credit numeric(18, 2) NOT NULL,
  closing_debit numeric(18, 2) NOT NULL,
  closing_credit numeric(18, 2) NOT NULL,
  PRIMARY KEY (document_id, line_index)
);
-- Group figures need the few account rows among a document's many details.
CREATE INDEX document_lines_accounts ON document_lines (document_id) WHERE kind = 'ACCOUNT';

CREATE TRIGGER document_lines_are_history BEFORE UPDATE OR DELETE OR TRUNCATE ON document_lines
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
