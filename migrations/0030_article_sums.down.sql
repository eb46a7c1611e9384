-- Nothing here is users' own: all of it is worked out from the lines, the costs and the feeds.
DROP TABLE wb_article_months, wb_article_shares;
DROP INDEX wb_lines_sales, wb_lines_after_sale, wb_lines_to_share;

CREATE TEMPORARY TABLE merged AS
SELECT account_id, day, nm_id,
  sum(lines) AS lines, sum(units_sold) AS units_sold, sum(units_returned) AS units_returned,
  sum(sales_at_seller_price) AS sales_at_seller_price, sum(sales) AS sales, sum(acquiring) AS acquiring,
  sum(compensations) AS compensations, sum(for_pay) AS for_pay, sum(logistics) AS logistics, sum(storage) AS storage,
  sum(acceptance) AS acceptance, sum(penalties) AS penalties, sum(deductions) AS deductions,
  sum(advertising) AS advertising, sum(loan_principal) AS loan_principal, sum(advances) AS advances,
  sum(deducted_compensations) AS deducted_compensations, sum(other_charges) AS other_charges,
  sum(deliveries) AS deliveries, sum(media_advertising) AS media_advertising,
  sum(lines_without_price) AS lines_without_price, sum(lines_without_acquiring) AS lines_without_acquiring,
  sum(lines_without_deliveries) AS lines_without_deliveries, sum(lines_without_details) AS lines_without_details
FROM wb_article_days GROUP BY 1, 2, 3;

TRUNCATE wb_article_days;
ALTER TABLE wb_article_days DROP lacks_cost;
ALTER TABLE wb_article_days DROP sku, DROP tech_size, DROP units_out, DROP cost_of_goods, DROP uncosted_units;
INSERT INTO wb_article_days (
  account_id, day, nm_id,
  lines, units_sold, units_returned, sales_at_seller_price, sales, acquiring, compensations, for_pay, logistics,
  storage, acceptance, penalties, deductions, advertising, loan_principal, advances, deducted_compensations,
  other_charges, deliveries, media_advertising, lines_without_price, lines_without_acquiring,
  lines_without_deliveries, lines_without_details)
TABLE merged;
DROP TABLE merged;
ALTER TABLE wb_article_days ADD PRIMARY KEY (account_id, day, nm_id);
CREATE INDEX wb_article_days_needing_cost ON wb_article_days (account_id, nm_id, day) WHERE units_sold <> units_returned;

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

ALTER TABLE wb_account_days DROP uncosted_sums;
UPDATE wb_account_days sums SET cost_of_goods = costed.cost_of_goods, lacks_cost = costed.lacks_cost
FROM (
  SELECT account_id, day, sum(cost_of_goods) AS cost_of_goods, bool_or(lacks_cost) AS lacks_cost
  FROM wb_costed_article_days GROUP BY 1, 2
) costed
WHERE (costed.account_id, costed.day) = (sums.account_id, sums.day);
