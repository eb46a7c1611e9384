-- The service works a report's payout out from its sums, so that a new charge needs no second formula here.
ALTER TABLE wb_reports DROP payout;
