-- Nothing here is users' own: an import brings the fields again, and the rest is worked out from the lines.
DROP TABLE wb_charge_days;

UPDATE wb_lines SET deduction_kind = 'other' WHERE deduction_kind IN ('media', 'advance', 'advance_refund', 'compensation');
UPDATE wb_lines SET sale_day = NULL WHERE file_report IS NULL AND sale_day IS NOT NULL;
ALTER TABLE wb_lines
  DROP gi_id, DROP delivery_amount, DROP return_amount, DROP retail_price_with_disc, DROP acquiring_fee,
  DROP tech_size, DROP country, DROP office_name;

DROP VIEW wb_costed_article_days;

UPDATE wb_reports
SET advertising = advertising - media_advertising, compensations = compensations + deducted_compensations
WHERE media_advertising <> 0 OR deducted_compensations <> 0;
ALTER TABLE wb_reports
  DROP sales_at_seller_price, DROP acquiring, DROP advances, DROP deducted_compensations, DROP media_advertising,
  DROP deliveries, DROP lines_without_price, DROP lines_without_acquiring,
  DROP lines_without_deliveries, DROP lines_without_details;

UPDATE wb_article_days
SET advertising = advertising - media_advertising, compensations = compensations + deducted_compensations
WHERE media_advertising <> 0 OR deducted_compensations <> 0;
ALTER TABLE wb_article_days
  DROP sales_at_seller_price, DROP acquiring, DROP advances, DROP deducted_compensations, DROP media_advertising,
  DROP deliveries, DROP lines_without_price, DROP lines_without_acquiring,
  DROP lines_without_deliveries, DROP lines_without_details;

UPDATE wb_account_days
SET advertising = advertising - media_advertising, compensations = compensations + deducted_compensations
WHERE media_advertising <> 0 OR deducted_compensations <> 0;
ALTER TABLE wb_account_days
  DROP sales_at_seller_price, DROP acquiring, DROP advances, DROP deducted_compensations, DROP media_advertising,
  DROP deliveries, DROP lines_without_price, DROP lines_without_acquiring,
  DROP lines_without_deliveries, DROP lines_without_details;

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
