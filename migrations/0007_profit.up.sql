CREATE TABLE wb_unit_costs (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  nm_id bigint NOT NULL CHECK (nm_id > 0),
  -- NULL holds from the beginning, until the article's first dated cost.
  valid_from date,
  unit_cost numeric(14, 2) NOT NULL CHECK (unit_cost >= 0),
  UNIQUE NULLS NOT DISTINCT (account_id, nm_id, valid_from)
);

CREATE VIEW wb_costed_article_days AS
SELECT sums.*,
  coalesce((sums.units_sold - sums.units_returned) * cost.unit_cost, 0) AS cost_of_goods,
  cost.unit_cost IS NULL AND sums.units_sold <> sums.units_returned AND sums.nm_id <> 0 AS lacks_cost
FROM wb_article_days sums
LEFT JOIN (
  SELECT account_id, nm_id, unit_cost,
    daterange(valid_from, lead(valid_from) OVER (PARTITION BY account_id, nm_id ORDER BY valid_from NULLS FIRST)) AS days
  FROM wb_unit_costs
) cost ON cost.account_id = sums.account_id AND cost.nm_id = sums.nm_id AND cost.days @> sums.day;

ALTER TABLE wb_account_days
  ADD cost_of_goods numeric NOT NULL DEFAULT 0,
  ADD lacks_cost boolean NOT NULL DEFAULT false;

CREATE INDEX wb_article_days_needing_cost ON wb_article_days (account_id, nm_id, day)
  WHERE units_sold <> units_returned;

CREATE TABLE tax_settings (
  legal_entity_id uuid NOT NULL REFERENCES legal_entities (id) ON DELETE CASCADE,
  valid_from date NOT NULL,
  vat_rate numeric(5, 2) NOT NULL CHECK (vat_rate BETWEEN 0 AND 100),
  tax_base text NOT NULL CHECK (tax_base IN ('income', 'profit')),
  tax_rate numeric(5, 2) NOT NULL CHECK (tax_rate BETWEEN 0 AND 100),
  PRIMARY KEY (legal_entity_id, valid_from)
);
