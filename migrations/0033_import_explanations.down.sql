-- Nothing is lost: `error_message` and `note` say the same in English.
ALTER TABLE wb_imports DROP COLUMN error_explanation;
UPDATE wb_imports SET outcomes = '[]' WHERE note LIKE 'The report %';
