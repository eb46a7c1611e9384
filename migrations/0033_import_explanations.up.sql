-- Null for a failure that release 0.1 stored, which has only its code and its English text.
ALTER TABLE wb_imports ADD COLUMN error_explanation jsonb;

-- Release 0.1 told what became of a file's reports only in English, one sentence to a line.
UPDATE wb_imports SET outcomes = told.outcomes
FROM (
  SELECT job.id, jsonb_agg(
           jsonb_build_object('code', code, 'report_id', part[1], 'date_from', part[2], 'date_to', part[2]::date + 6)
           ORDER BY line.position, wording.position) AS outcomes
  FROM wb_imports job,
       string_to_table(job.note, E'\n') WITH ORDINALITY AS line (sentence, position),
       regexp_match(sentence, '^The report (?:(\S+) )?for the week of (\d{4}-\d\d-\d\d) (.*)$') AS part
  JOIN (VALUES
    (1, 'added', 'was added%'),
    (2, 'replaced', 'replaced %'),
    (3, 'repeat', 'changed nothing: these lines are already here%'),
    (4, 'api_has_it', 'changed nothing: the API has brought%'),
    (5, 'number_taken', 'changed nothing: a report with this id%'),
    (6, 'week_in_doubt', '% Check the week:%')
  ) AS wording (position, code, pattern) ON part[3] LIKE pattern
  WHERE job.outcomes = '[]'
  GROUP BY job.id
) told
WHERE wb_imports.id = told.id;
