DROP INDEX document_lines_by_name;
CREATE INDEX document_lines_by_name ON document_lines (counterparty_key, document_id)
  WHERE is_leaf AND counterparty_key IS NOT NULL;
DROP INDEX document_lines_items;
DROP FUNCTION sum_detail, gross_debit;
DROP TABLE detail_sums;
