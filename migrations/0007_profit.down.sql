SELECT refuse_unless_empty('wb_unit_costs', 'tax_settings');

DROP INDEX wb_article_days_needing_cost;
ALTER TABLE wb_account_days DROP cost_of_goods, DROP lacks_cost;
DROP VIEW wb_costed_article_days;
DROP TABLE tax_settings, wb_unit_costs;
