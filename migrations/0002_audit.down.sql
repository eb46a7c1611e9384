SELECT refuse_unless_empty('audit_events');

DROP TABLE audit_events;
DROP FUNCTION refuse_change;
DROP TYPE audit_action;
