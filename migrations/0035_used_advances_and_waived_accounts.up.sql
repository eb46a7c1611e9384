-- Wildberries refunds nothing of an advance that was used up, so only a user can say that it was.
-- Lines are replaced by later imports, so the advance is named by its day and amount.
CREATE TABLE wb_used_advances (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  account_id uuid NOT NULL REFERENCES wb_accounts ON DELETE CASCADE,
  paid_on date NOT NULL,
  amount numeric(18, 2) NOT NULL,
  used_up_on date NOT NULL,
  CHECK (used_up_on >= paid_on)
);
CREATE INDEX wb_used_advances_by_account ON wb_used_advances (account_id);

ALTER TYPE audit_action ADD VALUE 'WB_ADVANCE_USE' AFTER 'WB_EMPTY_WEEKS_WITHDRAW';
ALTER TYPE audit_action ADD VALUE 'WB_ADVANCE_REOPEN' AFTER 'WB_ADVANCE_USE';

-- The accounts that the blocker named when it was waived.
ALTER TABLE waivers ADD COLUMN account_codes text[] NOT NULL DEFAULT '{}';
