SELECT refuse_unless_empty('expenses', 'wb_waiting_costs');

LOCK TABLE wb_unit_costs;
DO $$
BEGIN
  IF EXISTS (SELECT FROM wb_unit_costs WHERE barcode <> '') THEN
    RAISE EXCEPTION 'some unit costs are for one barcode, which undoing this step would destroy';
  END IF;
END
$$;

SELECT drop_audit_actions('EXPENSE_CREATE', 'EXPENSE_UPDATE', 'EXPENSE_DELETE', 'EXPENSES_UPLOAD');

ALTER TABLE audit_events DISABLE TRIGGER audit_events_are_history;
UPDATE audit_events event SET (before_value, after_value) = (
  SELECT
    jsonb_build_object('costs', coalesce(jsonb_agg(before_value ORDER BY position) FILTER (WHERE before_value IS NOT NULL), '[]')),
    jsonb_build_object('costs', jsonb_agg(after_value ORDER BY position))
  FROM audit_event_rows WHERE event_id = event.id)
WHERE id IN (SELECT event_id FROM audit_event_rows);
ALTER TABLE audit_events ENABLE TRIGGER audit_events_are_history;

DROP TABLE audit_event_rows, expenses, wb_waiting_costs, wb_barcodes;
ALTER TABLE wb_unit_costs DROP barcode, DROP set_at, ADD UNIQUE NULLS NOT DISTINCT (account_id, nm_id, valid_from);
