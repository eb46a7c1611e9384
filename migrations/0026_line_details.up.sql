-- Null where a file or an answer lacks the field. The API's saleDt goes into sale_day.
ALTER TABLE wb_lines
  ADD gi_id bigint, ADD delivery_amount integer, ADD return_amount integer,
  ADD retail_price_with_disc numeric, ADD acquiring_fee numeric,
  ADD tech_size text, ADD country text, ADD office_name text;

DROP VIEW wb_costed_article_days;

ALTER TABLE wb_reports
  ADD sales_at_seller_price numeric NOT NULL DEFAULT 0,
  ADD acquiring numeric NOT NULL DEFAULT 0,
  ADD advances numeric NOT NULL DEFAULT 0,
  ADD deducted_compensations numeric NOT NULL DEFAULT 0,
  ADD media_advertising numeric NOT NULL DEFAULT 0,
  ADD deliveries bigint NOT NULL DEFAULT 0,
  ADD lines_without_price bigint NOT NULL DEFAULT 0,
  ADD lines_without_acquiring bigint NOT NULL DEFAULT 0,
  ADD lines_without_deliveries bigint NOT NULL DEFAULT 0,
  ADD lines_without_details bigint NOT NULL DEFAULT 0;

ALTER TABLE wb_article_days
  ADD sales_at_seller_price numeric NOT NULL DEFAULT 0,
  ADD acquiring numeric NOT NULL DEFAULT 0,
  ADD advances numeric NOT NULL DEFAULT 0,
  ADD deducted_compensations numeric NOT NULL DEFAULT 0,
  ADD media_advertising numeric NOT NULL DEFAULT 0,
  ADD deliveries bigint NOT NULL DEFAULT 0,
  ADD lines_without_price bigint NOT NULL DEFAULT 0,
  ADD lines_without_acquiring bigint NOT NULL DEFAULT 0,
  ADD lines_without_deliveries bigint NOT NULL DEFAULT 0,
  ADD lines_without_details bigint NOT NULL DEFAULT 0;

ALTER TABLE wb_account_days
  ADD sales_at_seller_price numeric NOT NULL DEFAULT 0,
  ADD acquiring numeric NOT NULL DEFAULT 0,
  ADD advances numeric NOT NULL DEFAULT 0,
  ADD deducted_compensations numeric NOT NULL DEFAULT 0,
  ADD media_advertising numeric NOT NULL DEFAULT 0,
  ADD deliveries bigint NOT NULL DEFAULT 0,
  ADD lines_without_price bigint NOT NULL DEFAULT 0,
  ADD lines_without_acquiring bigint NOT NULL DEFAULT 0,
  ADD lines_without_deliveries bigint NOT NULL DEFAULT 0,
  ADD lines_without_details bigint NOT NULL DEFAULT 0;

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

-- No stored line has the new fields.
UPDATE wb_reports SET lines_without_price = lines, lines_without_acquiring = lines,
  lines_without_deliveries = lines, lines_without_details = lines;
UPDATE wb_article_days SET lines_without_price = lines, lines_without_acquiring = lines,
  lines_without_deliveries = lines, lines_without_details = lines;
UPDATE wb_account_days SET lines_without_price = lines, lines_without_acquiring = lines,
  lines_without_deliveries = lines, lines_without_details = lines;

-- Deductions that were of no kind get one by their words. lower() knows no Cyrillic in some locales.
CREATE TEMPORARY TABLE kinds AS
SELECT reason, CASE
    WHEN words ~ 'возврат.*аванс.*баллы\s+за\s+отзыв' THEN 'advance_refund'
    WHEN words ~ '^\s*аванс.*баллы\s+за\s+отзыв' THEN 'advance'
    WHEN words ~ '(вб|wb)[.\s]*(медиа|media)' THEN 'media'
    WHEN words ~ 'добровольная\s+выплата\s+за\s+товар' THEN 'compensation'
  END AS kind
FROM (SELECT DISTINCT bonus_type_name AS reason FROM wb_lines WHERE deduction_kind = 'other') stated,
  translate(lower(reason), 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ' || chr(160), 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя ') AS words;

CREATE TEMPORARY TABLE moved (
  account_id uuid, report text, day date, nm_id bigint, is_set_aside boolean, media numeric, advance numeric, paid numeric
);
WITH changed AS (
  UPDATE wb_lines SET deduction_kind = kind FROM kinds
  WHERE bonus_type_name = reason AND deduction_kind = 'other' AND kind IS NOT NULL
  RETURNING wb_lines.*
)
INSERT INTO moved
SELECT account_id, coalesce(file_report::text, report_id::text), rr_date, nm_id, is_set_aside,
  CASE WHEN deduction_kind = 'media' THEN deduction ELSE 0 END,
  CASE WHEN deduction_kind IN ('advance', 'advance_refund') THEN deduction ELSE 0 END,
  CASE WHEN deduction_kind = 'compensation' THEN deduction ELSE 0 END
FROM changed;
DROP TABLE kinds;

UPDATE wb_reports report
SET advertising = advertising + media, media_advertising = media, advances = advance,
    compensations = compensations - paid, deducted_compensations = paid
FROM (SELECT account_id, report, sum(media) AS media, sum(advance) AS advance, sum(paid) AS paid FROM moved WHERE NOT is_set_aside GROUP BY 1, 2) change
WHERE change.account_id = report.account_id
  AND change.report = CASE source WHEN 'file' THEN id::text ELSE report_id::text END;

DELETE FROM moved WHERE is_set_aside OR (account_id, report) IN (
  SELECT account_id, CASE source WHEN 'file' THEN id::text ELSE report_id::text END FROM wb_reports WHERE NOT is_counted);

UPDATE wb_article_days sums
SET advertising = advertising + media, media_advertising = media, advances = advance,
    compensations = compensations - paid, deducted_compensations = paid
FROM (SELECT account_id, day, nm_id, sum(media) AS media, sum(advance) AS advance, sum(paid) AS paid FROM moved GROUP BY 1, 2, 3) change
WHERE (change.account_id, change.day, change.nm_id) = (sums.account_id, sums.day, sums.nm_id);

UPDATE wb_account_days sums
SET advertising = advertising + media, media_advertising = media, advances = advance,
    compensations = compensations - paid, deducted_compensations = paid
FROM (SELECT account_id, day, sum(media) AS media, sum(advance) AS advance, sum(paid) AS paid FROM moved GROUP BY 1, 2) change
WHERE (change.account_id, change.day) = (sums.account_id, sums.day);

DROP TABLE moved;

-- Each day's charges by Wildberries' wording. A day may have several rows with one wording.
CREATE TABLE wb_charge_days (
  account_id uuid NOT NULL,
  day date NOT NULL,
  figure text NOT NULL,
  wording text NOT NULL,
  deduction_kind text NOT NULL,
  amount numeric NOT NULL,
  lines bigint NOT NULL,
  -- Each advance or refund by itself, since a refund closes one advance.
  advances numeric[]
);
CREATE INDEX wb_charge_days_by_day ON wb_charge_days (account_id, day);
CREATE INDEX wb_charge_days_with_advances ON wb_charge_days (account_id) WHERE advances IS NOT NULL;

INSERT INTO wb_charge_days
SELECT account_id, rr_date, figure, coalesce(nullif(bonus_type_name, ''), unstated), deduction_kind, sum(amount), count(*),
  array_agg(amount) FILTER (WHERE figure = 'deductions' AND deduction_kind IN ('advance', 'advance_refund'))
FROM wb_lines, LATERAL (VALUES
  ('logistics', delivery_service <> 0, delivery_service, seller_oper_name),
  ('penalties', penalty <> 0, penalty, seller_oper_name),
  ('deductions', deduction <> 0, deduction, seller_oper_name),
  ('other_charges',
    additional_payment <> 0 OR cashback_amount <> 0 OR cashback_commission_change <> 0 OR payment_schedule <> 0,
    additional_payment + payment_schedule
      + CASE doc_type_name WHEN 'Возврат' THEN -1 ELSE 1 END * (cashback_amount + cashback_commission_change),
    concat_ws('; ',
      CASE WHEN additional_payment <> 0 THEN 'Корректировка Вознаграждения Вайлдберриз (ВВ)' END,
      CASE WHEN cashback_amount <> 0 THEN 'Сумма баллов, удержанных по программе лояльности' END,
      CASE WHEN cashback_commission_change <> 0 THEN 'Стоимость участия в программе лояльности' END,
      CASE WHEN payment_schedule <> 0 THEN 'Разовое изменение срока перечисления денежных средств' END))
) charge (figure, is_charged, amount, unstated)
WHERE is_charged AND NOT is_set_aside AND (account_id, coalesce(file_report::text, report_id::text)) NOT IN (
    SELECT account_id, CASE source WHEN 'file' THEN id::text ELSE report_id::text END FROM wb_reports WHERE NOT is_counted)
GROUP BY 1, 2, 3, 4, 5;
