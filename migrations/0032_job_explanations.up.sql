-- Null for a job that failed under release 0.1, or whose recognizer gave only its own text.
ALTER TABLE recognition_jobs ADD COLUMN error_explanation jsonb;
