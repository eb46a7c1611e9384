SELECT refuse_unless_empty('wb_seen_fines');
SELECT drop_audit_actions('WB_FINES_SEEN');

DROP INDEX wb_imports_by_end, wb_charge_days_with_fines;
DROP TABLE wb_seen_fines;
