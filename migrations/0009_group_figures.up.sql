-- Group figures find the few lines that name a group entity among a document's many counterparties.
CREATE INDEX document_lines_by_name ON document_lines (counterparty_key, document_id)
  WHERE is_leaf AND counterparty_key IS NOT NULL;
CREATE INDEX document_lines_by_tax_id ON document_lines (counterparty_tax_id, document_id)
  WHERE is_leaf AND counterparty_tax_id IS NOT NULL;

-- A chart with no row has the default lists.
CREATE TABLE settlement_accounts (
  chart text PRIMARY KEY CHECK (chart IN ('RU', 'BY', 'KZ')),
  trade text[] NOT NULL,
  loans text[] NOT NULL,
  excluded text[] NOT NULL
);

-- An entity with no row has its chart's default rules.
CREATE TABLE wb_rules (
  legal_entity_id uuid PRIMARY KEY REFERENCES legal_entities ON DELETE CASCADE,
  rules jsonb NOT NULL
);

CREATE FUNCTION is_balanced(lines jsonb) RETURNS boolean LANGUAGE sql IMMUTABLE
  RETURN (SELECT sum(debit) = sum(credit) FROM jsonb_to_recordset(lines) AS line (debit numeric, credit numeric));

CREATE TABLE adjustments (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  version_id uuid NOT NULL REFERENCES versions ON DELETE CASCADE,
  description text NOT NULL,
  applies_to text NOT NULL CHECK (applies_to IN ('opening', 'turnover')),
  lines jsonb NOT NULL CHECK (is_balanced(lines)),
  created_by_name text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX adjustments_by_version ON adjustments (version_id, seq);

CREATE TABLE waivers (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  version_id uuid NOT NULL REFERENCES versions ON DELETE CASCADE,
  document_id uuid NOT NULL REFERENCES documents,
  code text NOT NULL,
  reason text NOT NULL,
  created_by_name text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (version_id, document_id, code)
);

-- What a version showed when it was verified. The results are kept, not their inputs, so that a later release with
-- other rules cannot change them either. json keeps the order of keys, which jsonb would not.
CREATE TABLE frozen_figures (
  version_id uuid PRIMARY KEY REFERENCES versions,
  chart text NOT NULL,
  trial_balance json NOT NULL,
  pairs json NOT NULL,
  eliminations json NOT NULL,
  reconciliation json NOT NULL,
  readiness json NOT NULL
);

CREATE TRIGGER final_adjustments_are_history AFTER INSERT OR UPDATE OR DELETE ON adjustments
  FOR EACH ROW EXECUTE FUNCTION refuse_change_of_final_version();
CREATE TRIGGER final_waivers_are_history AFTER INSERT OR UPDATE OR DELETE ON waivers
  FOR EACH ROW EXECUTE FUNCTION refuse_change_of_final_version();
CREATE TRIGGER frozen_figures_are_history BEFORE UPDATE OR DELETE OR TRUNCATE ON frozen_figures
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
