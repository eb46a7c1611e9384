-- Nothing is lost: error_message says the same in English.
ALTER TABLE recognition_jobs DROP COLUMN error_explanation;
