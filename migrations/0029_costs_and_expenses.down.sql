SELECT refuse_unless_empty('expenses', 'wb_waiting_costs', 'audit_event_rows');

LOCK TABLE wb_unit_costs;
DO $$
BEGIN
  IF EXISTS (SELECT FROM wb_unit_costs WHERE barcode <> '') THEN
    RAISE EXCEPTION 'some unit costs are for one barcode, which undoing this step would destroy';
  END IF;
END
$$;

SELECT drop_audit_actions('EXPENSE_CREATE', 'EXPENSE_UPDATE', 'EXPENSE_DELETE', 'EXPENSES_UPLOAD');

DROP TABLE audit_event_rows, expenses, wb_waiting_costs, wb_barcodes;
ALTER TABLE wb_unit_costs DROP barcode, ADD UNIQUE NULLS NOT DISTINCT (account_id, nm_id, valid_from);
