SELECT refuse_unless_empty('wb_storage_days', 'wb_acceptance_days');

DROP TABLE wb_import_parts, wb_storage_days, wb_acceptance_days, wb_brought_days;

-- None of these has brought a row, and the release before cannot read them.
DELETE FROM wb_imports WHERE kind IN ('storage', 'acceptance');

ALTER TABLE wb_imports
  DROP left_out,
  DROP CONSTRAINT wb_imports_waiting_for_check,
  ADD CONSTRAINT wb_imports_waiting_for_check CHECK (waiting_for IN ('rate_limit', 'retry', 'worker')),
  DROP CONSTRAINT wb_imports_kind_check,
  ADD CONSTRAINT wb_imports_kind_check CHECK (kind IN ('report', 'orders', 'sales', 'adverts'));
