ALTER TYPE audit_action ADD VALUE 'WB_FINES_SEEN' AFTER 'WB_EMPTY_WEEKS_WITHDRAW';

-- How much of a day's fines a user has seen. Lines have no key that outlasts a reissued report, so days stand for them.
CREATE TABLE wb_seen_fines (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  day date NOT NULL,
  amount numeric NOT NULL CHECK (amount > 0),
  PRIMARY KEY (account_id, day)
);

-- The first page is polled, and asks for these among years of other charges and imports.
CREATE INDEX wb_charge_days_with_fines ON wb_charge_days (account_id, day) WHERE figure = 'penalties';
CREATE INDEX wb_imports_by_end ON wb_imports (account_id, finished_at);
