-- These rows last a day and only copy answers, so nobody's data goes with them.
DROP TABLE idempotency_keys;
