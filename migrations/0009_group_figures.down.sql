SELECT refuse_unless_empty('frozen_figures', 'waivers', 'adjustments', 'wb_rules', 'settlement_accounts');

DROP TABLE frozen_figures, waivers, adjustments, wb_rules, settlement_accounts;
DROP FUNCTION is_balanced;
DROP INDEX document_lines_by_name, document_lines_by_tax_id;
