SELECT refuse_unless_empty('wb_accounts');

DROP VIEW wb_counted_reports;
DROP TABLE wb_week_repairs, wb_sync_slots, wb_buckets, wb_advert_charges, wb_advert_days, wb_sales, wb_orders,
  wb_reports, wb_article_days, wb_account_days, wb_weeks, wb_articles, wb_lines, wb_seen_lines, wb_imports, wb_accounts;
