SELECT drop_audit_actions('SIGN_IN', 'SIGN_IN_FAIL', 'SIGN_OUT');

-- The names are worked out again from the log when an event has none.
ALTER TABLE audit_events DROP COLUMN names;
DROP INDEX audit_events_of_access;

ALTER TABLE sign_in_attempts DROP COLUMN known_as;
DROP TABLE known_browsers, password_resets;
