DROP INDEX document_lines_items;
DROP FUNCTION sum_detail, gross_debit;
DROP TABLE detail_sums;
