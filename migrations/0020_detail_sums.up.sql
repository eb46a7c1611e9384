-- Each document's deepest lines, added up by account once. Lines never change, and group figures would otherwise read
-- every outsider's line on every request.
CREATE TABLE detail_sums (
  document_id uuid NOT NULL REFERENCES documents,
  account_code text NOT NULL,
  line_index integer NOT NULL,
  sheet text NOT NULL,
  "row" integer NOT NULL,
  has_details boolean NOT NULL,
  has_counterparties boolean NOT NULL,
  opening_debit numeric NOT NULL,
  opening_credit numeric NOT NULL,
  turnover_debit numeric NOT NULL,
  turnover_credit numeric NOT NULL,
  closing_debit numeric NOT NULL,
  closing_credit numeric NOT NULL,
  opening_gross_debit numeric NOT NULL,
  closing_gross_debit numeric NOT NULL,
  PRIMARY KEY (document_id, account_code)
);

-- The lines of one contract are netted. In a line that stands alone, a negative credit counts as a debit.
CREATE FUNCTION gross_debit(lines bigint, debit numeric, credit numeric) RETURNS numeric LANGUAGE sql IMMUTABLE
  RETURN CASE lines WHEN 1 THEN greatest(debit, 0.00) + greatest(-credit, 0.00) ELSE greatest(debit - credit, 0.00) END;

CREATE FUNCTION sum_detail(document uuid) RETURNS void LANGUAGE sql AS $$
  INSERT INTO detail_sums
  SELECT document, account_code, min(line_index), min(sheet), min("row"), bool_or(has_details),
         bool_or(counterparty IS NOT NULL), sum(opening_debit), sum(opening_credit), sum(turnover_debit),
         sum(turnover_credit), sum(closing_debit), sum(closing_credit),
         sum(gross_debit(lines, opening_debit, opening_credit)), sum(gross_debit(lines, closing_debit, closing_credit))
  FROM (
    SELECT coalesce(account_code, '') AS account_code, counterparty, count(*) AS lines, min(line_index) AS line_index,
           min(sheet) AS sheet, min("row") AS "row", bool_or(kind = 'DETAIL' OR counterparty IS NOT NULL) AS has_details,
           sum(opening_debit) AS opening_debit, sum(opening_credit) AS opening_credit,
           sum(turnover_debit) AS turnover_debit, sum(turnover_credit) AS turnover_credit,
           sum(closing_debit) AS closing_debit, sum(closing_credit) AS closing_credit
    FROM document_lines WHERE document_id = document AND is_leaf AND NOT is_off_balance AND kind <> 'GROUP'
    GROUP BY 1, counterparty, contract, CASE WHEN counterparty IS NULL THEN line_index END
  ) contracts
  GROUP BY account_code
$$;

SELECT sum_detail(id) FROM documents;

CREATE INDEX document_lines_items ON document_lines (document_id) WHERE kind = 'DETAIL' AND account_code LIKE '91%';

-- Latin letters in a name now count as the Cyrillic ones that they look like, in lines stored before too.
DROP INDEX document_lines_by_name;
CREATE INDEX document_lines_by_name
  ON document_lines (translate(counterparty_key, 'abcehikmoptxy', 'авсенікмортху'), document_id)
  WHERE is_leaf AND counterparty_key IS NOT NULL;
