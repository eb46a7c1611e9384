-- How often the current request has run out of time. Each time triples its budget.
ALTER TABLE wb_imports ADD timeouts integer NOT NULL DEFAULT 0;

-- Wildberries answered 401 to this token, and has not accepted it since.
ALTER TABLE wb_accounts ADD token_rejected boolean NOT NULL DEFAULT false;

UPDATE wb_accounts account SET token_rejected = true
WHERE token_encrypted IS NOT NULL AND (
  SELECT error_code = 'WB_UNAUTHORIZED' AND NOT EXISTS (
    SELECT FROM audit_events WHERE object_id = account.id AND action = 'WB_TOKEN_CHANGE' AND at > finished_at
  )
  FROM wb_imports
  WHERE account_id = account.id AND source = 'api' AND (status = 'succeeded' OR error_code = 'WB_UNAUTHORIZED')
  ORDER BY finished_at DESC NULLS LAST LIMIT 1
);

ALTER TABLE wb_advert_charges
  -- The charge's time, campaign, payment and amount, and its number among equal ones. NULL where the time was not kept.
  ADD charge_key text,
  -- The months, by their first days, whose latest answers have the charge.
  ADD listed_in date[],
  ADD UNIQUE (account_id, charge_key);

UPDATE wb_advert_charges SET listed_in = ARRAY[date_trunc('month', day)::date];

ALTER TABLE wb_advert_charges ALTER listed_in SET NOT NULL, ADD CHECK (cardinality(listed_in) > 0);
