SELECT refuse_unless_empty('wb_used_advances');

DO $$
BEGIN
  IF EXISTS (SELECT FROM waivers WHERE code = 'DETAIL_WITHOUT_SUBACCOUNTS') THEN
    RAISE EXCEPTION 'there are waivers of DETAIL_WITHOUT_SUBACCOUNTS, which undoing this step would make unreadable';
  END IF;
END
$$;

SELECT drop_audit_actions('WB_ADVANCE_USE', 'WB_ADVANCE_REOPEN');

DROP TABLE wb_used_advances;
ALTER TABLE waivers DROP COLUMN account_codes;
