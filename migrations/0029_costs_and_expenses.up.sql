ALTER TYPE audit_action ADD VALUE 'EXPENSE_CREATE' AFTER 'WB_COST_DELETE';
ALTER TYPE audit_action ADD VALUE 'EXPENSE_UPDATE' AFTER 'EXPENSE_CREATE';
ALTER TYPE audit_action ADD VALUE 'EXPENSE_DELETE' AFTER 'EXPENSE_UPDATE';
ALTER TYPE audit_action ADD VALUE 'EXPENSES_UPLOAD' AFTER 'EXPENSE_DELETE';

-- An empty barcode is the whole article. On a day when both hold, the cost of a line's `sku` beats the article's.
ALTER TABLE wb_unit_costs
  ADD barcode text NOT NULL DEFAULT '',
  DROP CONSTRAINT wb_unit_costs_account_id_nm_id_valid_from_key,
  ADD CONSTRAINT wb_unit_costs_key UNIQUE NULLS NOT DISTINCT (account_id, nm_id, barcode, valid_from);

-- The barcodes that reports have named.
CREATE TABLE wb_barcodes (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  barcode text NOT NULL,
  nm_id bigint NOT NULL,
  PRIMARY KEY (account_id, barcode, nm_id)
);
INSERT INTO wb_barcodes SELECT DISTINCT account_id, sku, nm_id FROM wb_lines WHERE sku <> '' AND nm_id <> 0;

-- Costs whose Wildberries article is not known yet. Each moves to wb_unit_costs when a report names its code.
CREATE TABLE wb_waiting_costs (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint NOT NULL DEFAULT nextval('wb_unit_costs_seq_seq'),
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  -- The seller's article as it was written, and as it is compared.
  vendor_code text NOT NULL,
  code_key text NOT NULL,
  -- From a column that does not say whose article it holds, so a number may be Wildberries'.
  may_be_nm_id boolean NOT NULL,
  barcode text NOT NULL,
  valid_from date,
  unit_cost numeric(14, 2) NOT NULL CHECK (unit_cost >= 0),
  CHECK (code_key <> '' OR barcode <> ''),
  CONSTRAINT wb_waiting_costs_key UNIQUE NULLS NOT DISTINCT (account_id, code_key, barcode, valid_from)
);

CREATE TABLE expenses (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  legal_entity_id uuid NOT NULL REFERENCES legal_entities (id) ON DELETE CASCADE,
  -- NULL is shared among the entity's accounts by their sales.
  account_id uuid REFERENCES wb_accounts (id) ON DELETE CASCADE,
  nm_id bigint CHECK (nm_id > 0),
  category text NOT NULL CHECK (category <> ''),
  amount numeric(14, 2) NOT NULL,
  date_from date NOT NULL,
  -- NULL is one day, or no end for an expense that repeats.
  date_to date CHECK (date_to >= date_from),
  repeats text CHECK (repeats = 'monthly'),
  note text NOT NULL DEFAULT ''
);
CREATE INDEX expenses_of_entity ON expenses (legal_entity_id, seq);

-- What a list changed, row by row. Its event holds only the counts and the first rows.
CREATE TABLE audit_event_rows (
  event_id uuid NOT NULL,
  position integer NOT NULL,
  before_value jsonb,
  after_value jsonb,
  PRIMARY KEY (event_id, position)
);
CREATE TRIGGER audit_event_rows_are_history BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_event_rows
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
