ALTER TABLE wb_imports
  DROP CONSTRAINT wb_imports_kind_check,
  ADD CONSTRAINT wb_imports_kind_check
    CHECK (kind IN ('report', 'orders', 'sales', 'adverts', 'storage', 'acceptance')),
  DROP CONSTRAINT wb_imports_waiting_for_check,
  ADD CONSTRAINT wb_imports_waiting_for_check CHECK (waiting_for IN ('rate_limit', 'retry', 'worker', 'task')),
  -- The kinds that an import of reports would have queued too, had the token allowed them.
  ADD left_out text[] NOT NULL DEFAULT '{}';

-- The imports that an import of reports has queued for its weeks. Two can share one that was already under way.
CREATE TABLE wb_import_parts (
  import_id uuid NOT NULL REFERENCES wb_imports (id) ON DELETE CASCADE,
  part_id uuid NOT NULL REFERENCES wb_imports (id) ON DELETE CASCADE,
  PRIMARY KEY (import_id, part_id)
);
CREATE INDEX wb_import_parts_by_part ON wb_import_parts (part_id);

-- Wildberries' rows have no key, so they are summed, and a day is always replaced as a whole. Discounts are negative.
CREATE TABLE wb_storage_days (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  day date NOT NULL,
  nm_id bigint NOT NULL,
  -- The barcode and the size, named as in a report's lines. Either can be blank.
  sku text NOT NULL,
  tech_size text NOT NULL,
  amount numeric NOT NULL,
  PRIMARY KEY (account_id, day, nm_id, sku, tech_size)
);

-- Summed and replaced in the same way. The day is the one on which the goods were accepted.
CREATE TABLE wb_acceptance_days (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  day date NOT NULL,
  -- The supply, which a report's line calls giId. 0 where Wildberries names none.
  income_id bigint NOT NULL,
  nm_id bigint NOT NULL,
  amount numeric NOT NULL,
  PRIMARY KEY (account_id, day, income_id, nm_id)
);
CREATE INDEX wb_acceptance_days_by_supply ON wb_acceptance_days (account_id, income_id);

-- The days that an import has brought, with rows or without. It tells "nothing was charged" from "not known".
CREATE TABLE wb_brought_days (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  kind text NOT NULL CHECK (kind IN ('adverts', 'storage', 'acceptance')),
  day date NOT NULL,
  PRIMARY KEY (account_id, kind, day)
);

INSERT INTO wb_brought_days (account_id, kind, day)
SELECT DISTINCT account_id, kind, date_from + generate_series(0, date_to - date_from)
FROM wb_imports WHERE kind = 'adverts' AND status = 'succeeded';
