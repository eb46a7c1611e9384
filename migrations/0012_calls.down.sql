ALTER TABLE wb_advert_charges DROP charge_key, DROP listed_in;
ALTER TABLE wb_accounts DROP token_rejected;
ALTER TABLE wb_imports DROP timeouts;

-- The older code plans its requests differently, so an unfinished import of advertising starts over.
UPDATE wb_imports SET cursor = NULL WHERE kind = 'adverts' AND status <> 'succeeded';
