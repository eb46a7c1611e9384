-- Only sums are made here, and all of them from what is stored.

CREATE INDEX wb_lines_sales ON wb_lines ((srid::varchar(100)) COLLATE "C")
  WHERE seller_oper_name IN ('Продажа', 'Корректная продажа') AND srid <> '';
CREATE INDEX wb_lines_after_sale ON wb_lines (account_id, nm_id, rr_date)
  WHERE seller_oper_name IN ('Возврат', 'Корректный возврат', 'Сторно продаж', 'Корректная продажа', 'Сторно возвратов');
CREATE INDEX wb_lines_to_share ON wb_lines (account_id, rr_date)
  WHERE paid_storage <> 0 OR paid_acceptance <> 0 OR deduction <> 0;

CREATE TEMPORARY VIEW counted_lines AS
SELECT * FROM wb_lines
WHERE NOT is_set_aside AND (account_id, coalesce(file_report::text, report_id::text)) NOT IN (
  SELECT account_id, CASE source WHEN 'file' THEN id::text ELSE report_id::text END FROM wb_reports WHERE NOT is_counted);

-- An article's day now has a row for each barcode and size, and holds its cost.
DROP VIEW wb_costed_article_days;
DROP INDEX wb_article_days_needing_cost;
TRUNCATE wb_article_days;
ALTER TABLE wb_article_days
  ADD sku text COLLATE "C" NOT NULL DEFAULT '',
  ADD tech_size text COLLATE "C" NOT NULL DEFAULT '',
  -- Sold less returned, with corrections and storno.
  ADD units_out bigint NOT NULL DEFAULT 0,
  ADD cost_of_goods numeric NOT NULL DEFAULT 0,
  ADD uncosted_units bigint NOT NULL DEFAULT 0,
  ADD lacks_cost boolean NOT NULL GENERATED ALWAYS AS (uncosted_units <> 0) STORED,
  DROP CONSTRAINT wb_article_days_pkey;

INSERT INTO wb_article_days (
  account_id, day, nm_id, sku, tech_size, units_out, cost_of_goods, uncosted_units,
  lines, units_sold, units_returned, sales_at_seller_price, sales, acquiring, compensations, for_pay, logistics,
  storage, acceptance, penalties, deductions, advertising, loan_principal, advances, deducted_compensations,
  other_charges, deliveries, media_advertising, lines_without_price, lines_without_acquiring,
  lines_without_deliveries, lines_without_details)
SELECT account_id, rr_date, nm_id, sku::varchar(100), coalesce(tech_size, '')::varchar(100),
  sum(units), coalesce(sum(units * unit_cost), 0), coalesce(sum(units) FILTER (WHERE unit_cost IS NULL AND nm_id <> 0), 0),
  count(*),
  coalesce(sum(quantity) FILTER (WHERE seller_oper_name IN ('Продажа')), 0),
  coalesce(sum(quantity) FILTER (WHERE seller_oper_name IN ('Возврат')), 0),
  coalesce(sum(sign * retail_price_with_disc) FILTER (WHERE seller_oper_name IN ('Продажа', 'Возврат', 'Корректная продажа', 'Корректный возврат', 'Сторно продаж', 'Сторно возвратов')), 0),
  sum(sign * retail_amount),
  coalesce(sum(sign * acquiring_fee), 0),
  coalesce(sum(sign * for_pay) FILTER (WHERE is_compensation IN ('true')), 0) - (coalesce(sum(deduction) FILTER (WHERE deduction_kind IN ('compensation')), 0)),
  sum(sign * for_pay),
  sum(delivery_service),
  sum(paid_storage),
  sum(paid_acceptance),
  sum(penalty),
  sum(deduction),
  coalesce(sum(deduction) FILTER (WHERE deduction_kind IN ('advertising', 'media')), 0),
  coalesce(sum(deduction) FILTER (WHERE deduction_kind IN ('loan_principal')), 0),
  coalesce(sum(deduction) FILTER (WHERE deduction_kind IN ('advance', 'advance_refund')), 0),
  coalesce(sum(deduction) FILTER (WHERE deduction_kind IN ('compensation')), 0),
  sum(additional_payment) + sum(sign * cashback_amount) + sum(sign * cashback_commission_change) + sum(payment_schedule),
  coalesce(sum(delivery_amount), 0),
  coalesce(sum(deduction) FILTER (WHERE deduction_kind IN ('media')), 0),
  count(*) FILTER (WHERE retail_price_with_disc IS NULL),
  count(*) FILTER (WHERE acquiring_fee IS NULL),
  count(*) FILTER (WHERE delivery_amount IS NULL),
  count(*) FILTER (WHERE retail_price_with_disc IS NULL OR acquiring_fee IS NULL OR delivery_amount IS NULL OR return_amount IS NULL OR tech_size IS NULL OR sale_day IS NULL OR gi_id IS NULL OR country IS NULL OR office_name IS NULL)
FROM counted_lines line,
LATERAL (
  SELECT CASE doc_type_name WHEN 'Возврат' THEN -1 ELSE 1 END AS sign,
    CASE WHEN seller_oper_name IN ('Продажа', 'Корректная продажа', 'Сторно возвратов') THEN quantity
      WHEN seller_oper_name IN ('Возврат', 'Корректный возврат', 'Сторно продаж') THEN -quantity ELSE 0 END AS units
) signed
LEFT JOIN LATERAL (
  SELECT rr_date AS sold_on, nullif(sku, '') AS sold_sku FROM counted_lines sale
  WHERE units <> 0 AND line.seller_oper_name <> 'Продажа'
    AND srid::varchar(100) COLLATE "C" = line.srid::varchar(100)
    AND seller_oper_name IN ('Продажа', 'Корректная продажа') AND srid <> ''
    AND (account_id = line.account_id AND nm_id = line.nm_id AND srid = line.srid AND rr_date <= line.rr_date + 31) IS TRUE
  ORDER BY seller_oper_name <> 'Продажа', rr_date, sku LIMIT 1
) sale ON true
LEFT JOIN LATERAL (
  SELECT unit_cost FROM wb_unit_costs
  WHERE units <> 0 AND account_id = line.account_id AND nm_id = line.nm_id AND barcode IN ('', coalesce(sold_sku, line.sku))
    AND (valid_from IS NULL OR valid_from <= coalesce(sold_on, line.rr_date))
  ORDER BY barcode = '', valid_from DESC NULLS LAST LIMIT 1
) cost ON true
GROUP BY 1, 2, 3, 4, 5;

ALTER TABLE wb_article_days ADD PRIMARY KEY (account_id, day, nm_id, sku, tech_size);
CREATE INDEX wb_article_days_with_units ON wb_article_days (account_id, nm_id, day) WHERE units_out <> 0;
CREATE INDEX wb_article_days_lacking_cost ON wb_article_days (account_id, nm_id, day) WHERE lacks_cost;

-- A count, so that one article's new cost can change it without reading the other articles.
ALTER TABLE wb_account_days ADD uncosted_sums integer NOT NULL DEFAULT 0;
UPDATE wb_account_days sums SET (cost_of_goods, uncosted_sums, lacks_cost) = (
  SELECT coalesce(sum(cost_of_goods), 0), count(*) FILTER (WHERE lacks_cost), bool_or(lacks_cost) IS TRUE FROM wb_article_days
  WHERE account_id = sums.account_id AND day = sums.day);

-- The articles' shares of advertising, storage and acceptance. Article 0 has what is left unshared.
CREATE TABLE wb_article_shares (
  account_id uuid NOT NULL,
  day date NOT NULL,
  nm_id bigint NOT NULL,
  figure text COLLATE "C" NOT NULL,
  amount numeric NOT NULL
);
CREATE INDEX wb_article_shares_by_day ON wb_article_shares (account_id, figure, day, nm_id);

-- No storage or acceptance by article has been imported yet, so all of them is left unshared.
WITH deducted AS (
  SELECT account_id, rr_date AS day, date_trunc('week', rr_date::timestamp) AS week,
    sum(paid_storage) AS storage, sum(paid_acceptance) AS acceptance,
    sum(deduction) FILTER (WHERE deduction_kind IN ('advertising', 'media')) AS advertising,
    sum(deduction) FILTER (WHERE deduction_kind = 'advertising') AS promotion
  FROM counted_lines WHERE nm_id = 0 AND (paid_storage <> 0 OR paid_acceptance <> 0 OR deduction <> 0) GROUP BY 1, 2
), charges AS (
  SELECT account_id, day, date_trunc('week', day::timestamp) AS week, advert_id, is_prepaid,
    sum(amount)::numeric(40, 16) AS charged
  FROM wb_advert_charges WHERE is_prepaid OR payment_type = 'Баланс' GROUP BY 1, 2, 3, 4, 5
), by_article AS (
  SELECT account_id, day, week, nm_id, is_prepaid, charged * spend / campaign_spend AS amount
  FROM charges JOIN (
    SELECT *, sum(spend) OVER (PARTITION BY account_id, day, advert_id) AS campaign_spend FROM wb_advert_days
  ) statistics USING (account_id, day, advert_id)
  WHERE campaign_spend > 0 AND nm_id <> 0
), parts (account_id, day, nm_id, figure, amount) AS (
  SELECT account_id, day, 0::bigint, figure, amount
  FROM deducted, LATERAL (VALUES ('storage', storage), ('acceptance', acceptance), ('advertising', advertising)) whole (figure, amount)
  UNION ALL SELECT account_id, day, 0, 'prepaid_advertising', charged FROM charges WHERE is_prepaid
  UNION ALL SELECT account_id, day, nm_id, 'prepaid_advertising', amount FROM by_article WHERE is_prepaid
  UNION ALL SELECT account_id, day, 0, 'advertising_spend', spend FROM wb_advert_days
  UNION ALL SELECT account_id, day, nm_id, 'advertising_spend', spend FROM wb_advert_days WHERE nm_id <> 0
  UNION ALL
  SELECT account_id, day, nm_id, 'advertising', weight * promotion / greatest(week_promotion, week_charged)
  FROM (SELECT *, sum(promotion) OVER (PARTITION BY account_id, week) AS week_promotion FROM deducted) deducted
  JOIN (SELECT account_id, week, sum(charged) AS week_charged FROM charges WHERE NOT is_prepaid GROUP BY 1, 2) charged
    USING (account_id, week)
  JOIN (SELECT account_id, week, nm_id, sum(amount) AS weight FROM by_article WHERE NOT is_prepaid GROUP BY 1, 2, 3) weights
    USING (account_id, week)
  WHERE promotion <> 0 AND week_promotion > 0 AND week_charged > 0
), shares AS (
  SELECT account_id, day, nm_id, figure, trim_scale(round(sum(amount), 12)) AS amount FROM parts GROUP BY 1, 2, 3, 4
)
INSERT INTO wb_article_shares
SELECT * FROM shares WHERE nm_id <> 0 AND amount <> 0
UNION ALL
SELECT account_id, day, 0, figure, sum(CASE WHEN nm_id = 0 THEN amount ELSE -amount END) FROM shares
GROUP BY 1, 2, 4 HAVING sum(CASE WHEN nm_id = 0 THEN amount ELSE -amount END) <> 0;

DROP VIEW counted_lines;

-- An article's daily sums and shares, added up for a month. Article 0 has no rows.
CREATE TABLE wb_article_months (
  account_id uuid NOT NULL,
  nm_id bigint NOT NULL,
  month date NOT NULL,
  -- How many daily sums and shares it holds, and how many lack a cost. Every list reads these, so they come first.
  stored_rows integer NOT NULL DEFAULT 0,
  uncosted_sums integer NOT NULL DEFAULT 0,
  -- With the costs that are known.
  profit numeric NOT NULL DEFAULT 0,
  lines bigint NOT NULL DEFAULT 0,
  units_sold bigint NOT NULL DEFAULT 0,
  units_returned bigint NOT NULL DEFAULT 0,
  sales_at_seller_price numeric NOT NULL DEFAULT 0,
  sales numeric NOT NULL DEFAULT 0,
  acquiring numeric NOT NULL DEFAULT 0,
  compensations numeric NOT NULL DEFAULT 0,
  for_pay numeric NOT NULL DEFAULT 0,
  logistics numeric NOT NULL DEFAULT 0,
  storage numeric NOT NULL DEFAULT 0,
  acceptance numeric NOT NULL DEFAULT 0,
  penalties numeric NOT NULL DEFAULT 0,
  deductions numeric NOT NULL DEFAULT 0,
  advertising numeric NOT NULL DEFAULT 0,
  loan_principal numeric NOT NULL DEFAULT 0,
  advances numeric NOT NULL DEFAULT 0,
  deducted_compensations numeric NOT NULL DEFAULT 0,
  other_charges numeric NOT NULL DEFAULT 0,
  deliveries bigint NOT NULL DEFAULT 0,
  media_advertising numeric NOT NULL DEFAULT 0,
  lines_without_price bigint NOT NULL DEFAULT 0,
  lines_without_acquiring bigint NOT NULL DEFAULT 0,
  lines_without_deliveries bigint NOT NULL DEFAULT 0,
  lines_without_details bigint NOT NULL DEFAULT 0,
  cost_of_goods numeric NOT NULL DEFAULT 0,
  prepaid_advertising numeric NOT NULL DEFAULT 0,
  advertising_spend numeric NOT NULL DEFAULT 0,
  PRIMARY KEY (account_id, month, nm_id)
);

INSERT INTO wb_article_months (
  account_id, month, nm_id, stored_rows, uncosted_sums, profit, cost_of_goods,
  lines, units_sold, units_returned, sales_at_seller_price, sales, acquiring, compensations, for_pay, logistics,
  storage, acceptance, penalties, deductions, advertising, loan_principal, advances, deducted_compensations,
  other_charges, deliveries, media_advertising, lines_without_price, lines_without_acquiring,
  lines_without_deliveries, lines_without_details)
SELECT account_id, date_trunc('month', day::timestamp), nm_id, count(*), count(*) FILTER (WHERE lacks_cost),
  sum(for_pay + loan_principal + advances - logistics - storage - acceptance - penalties - deductions - other_charges
    - cost_of_goods),
  sum(cost_of_goods), sum(lines), sum(units_sold), sum(units_returned), sum(sales_at_seller_price), sum(sales),
  sum(acquiring), sum(compensations), sum(for_pay), sum(logistics), sum(storage), sum(acceptance), sum(penalties),
  sum(deductions), sum(advertising), sum(loan_principal), sum(advances), sum(deducted_compensations),
  sum(other_charges), sum(deliveries), sum(media_advertising), sum(lines_without_price), sum(lines_without_acquiring),
  sum(lines_without_deliveries), sum(lines_without_details)
FROM wb_article_days WHERE nm_id <> 0 GROUP BY 1, 2, 3;

INSERT INTO wb_article_months AS sums
  (account_id, month, nm_id, stored_rows, advertising, prepaid_advertising, advertising_spend, deductions, profit)
SELECT *, advertising, -advertising - prepaid FROM (
  SELECT account_id, date_trunc('month', day::timestamp), nm_id, count(*),
    coalesce(sum(amount) FILTER (WHERE figure = 'advertising'), 0) AS advertising,
    coalesce(sum(amount) FILTER (WHERE figure = 'prepaid_advertising'), 0) AS prepaid,
    coalesce(sum(amount) FILTER (WHERE figure = 'advertising_spend'), 0)
  FROM wb_article_shares WHERE nm_id <> 0 GROUP BY 1, 2, 3
) shares
ON CONFLICT (account_id, month, nm_id) DO UPDATE
SET advertising = sums.advertising + excluded.advertising, deductions = sums.deductions + excluded.deductions,
  prepaid_advertising = excluded.prepaid_advertising, advertising_spend = excluded.advertising_spend,
  profit = sums.profit + excluded.profit, stored_rows = sums.stored_rows + excluded.stored_rows;

ANALYZE wb_article_days, wb_article_shares, wb_article_months;
