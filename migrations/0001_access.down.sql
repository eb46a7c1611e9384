SELECT refuse_unless_empty('users', 'legal_entities');

DROP TABLE sign_in_attempts, credentials, user_legal_entities, users, legal_entities;
DROP FUNCTION refuse_unless_empty;
