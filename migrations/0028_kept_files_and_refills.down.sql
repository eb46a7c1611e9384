SELECT refuse_unless_empty('wb_report_files');

DO $$
BEGIN
  IF EXISTS (SELECT FROM wb_reports WHERE source = 'api' AND is_daily) THEN
    RAISE EXCEPTION 'there are daily reports from the API, which would be taken for weekly ones without this step';
  END IF;
END
$$;

DROP TABLE wb_report_files, wb_week_refills;
