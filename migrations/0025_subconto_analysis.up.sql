-- Such a document is detail only for the subaccounts that it has.
ALTER TABLE documents ADD is_subconto_analysis boolean NOT NULL DEFAULT false;
