DO $$
BEGIN
  IF EXISTS (SELECT FROM documents WHERE is_subconto_analysis) THEN
    RAISE EXCEPTION 'there are documents from «Анализ субконто», which would pass for whole accounts without this step';
  END IF;
END
$$;

ALTER TABLE documents DROP is_subconto_analysis;
