ALTER TYPE audit_action ADD VALUE 'EXPENSE_CREATE' AFTER 'WB_COST_DELETE';
ALTER TYPE audit_action ADD VALUE 'EXPENSE_UPDATE' AFTER 'EXPENSE_CREATE';
ALTER TYPE audit_action ADD VALUE 'EXPENSE_DELETE' AFTER 'EXPENSE_UPDATE';
ALTER TYPE audit_action ADD VALUE 'EXPENSES_UPLOAD' AFTER 'EXPENSE_DELETE';

-- An empty barcode is the whole article. On a day when both hold, the cost of a line's `sku` beats the article's.
ALTER TABLE wb_unit_costs
  ADD barcode text NOT NULL DEFAULT '',
  -- Decides between this cost and a waiting one that turns out to be for the same article.
  ADD set_at timestamptz NOT NULL DEFAULT now(),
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
  -- The same code as a number, where its column did not say whose article it holds.
  possible_nm_id bigint,
  barcode text NOT NULL,
  valid_from date,
  unit_cost numeric(14, 2) NOT NULL CHECK (unit_cost >= 0),
  set_at timestamptz NOT NULL,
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
  amount numeric(14, 2) NOT NULL CHECK (amount > 0),
  date_from date NOT NULL,
  -- NULL is one day, or no end for an expense that repeats.
  date_to date CHECK (date_to >= date_from),
  repeats text CHECK (repeats = 'monthly'),
  note text NOT NULL DEFAULT ''
);
CREATE INDEX expenses_of_entity ON expenses (legal_entity_id, seq);

-- What a long list changed, row by row. Its event holds only their number and the first ten.
CREATE TABLE audit_event_rows (
  event_id uuid NOT NULL,
  position integer NOT NULL,
  before_value jsonb,
  after_value jsonb,
  PRIMARY KEY (event_id, position)
);

-- Long lists that were recorded whole take the same form, and lose nothing.
WITH long AS (
  SELECT * FROM audit_events WHERE action = 'WB_COSTS_SET' AND jsonb_array_length(after_value -> 'costs') > 10
), later AS (
  SELECT id, position, cost, cost - 'unit_cost' AS article_and_day
  FROM long, jsonb_array_elements(after_value -> 'costs') WITH ORDINALITY AS listed (cost, position)
), earlier AS (
  SELECT id, cost, cost - 'unit_cost' AS article_and_day FROM long, jsonb_array_elements(before_value -> 'costs') cost
)
INSERT INTO audit_event_rows
SELECT id, position, earlier.cost, later.cost FROM later LEFT JOIN earlier USING (id, article_and_day);

ALTER TABLE audit_events DISABLE TRIGGER audit_events_are_history;
UPDATE audit_events event SET (before_value, after_value) = (
  SELECT
    jsonb_build_object('costs', coalesce(jsonb_agg(before_value ORDER BY position) FILTER (WHERE before_value IS NOT NULL), '[]')),
    jsonb_build_object('costs', jsonb_agg(after_value ORDER BY position), 'changed_rows', jsonb_array_length(event.after_value -> 'costs'))
  FROM audit_event_rows WHERE event_id = event.id AND position <= 10)
WHERE id IN (SELECT event_id FROM audit_event_rows);
ALTER TABLE audit_events ENABLE TRIGGER audit_events_are_history;

CREATE TRIGGER audit_event_rows_are_history BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_event_rows
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
