CREATE TABLE wb_accounts (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  legal_entity_id uuid NOT NULL REFERENCES legal_entities (id),
  name text NOT NULL,
  -- Outlives the token, so that the account never takes another seller's.
  seller_id text UNIQUE,
  token_encrypted bytea,
  token_type text CHECK (token_type IN ('base', 'personal', 'service')),
  token_scopes bigint,
  token_expires_at timestamptz,
  created_at timestamptz NOT NULL DEFAULT now(),
  CHECK (num_nulls(token_encrypted, token_type, token_scopes, token_expires_at) IN (0, 4)),
  CHECK (token_encrypted IS NULL OR seller_id IS NOT NULL)
);
CREATE INDEX wb_accounts_by_entity ON wb_accounts (legal_entity_id);

CREATE TABLE wb_imports (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  kind text NOT NULL CHECK (kind IN ('report', 'orders', 'sales', 'adverts')),
  source text NOT NULL DEFAULT 'api' CHECK (source IN ('api', 'file')),
  origin text NOT NULL DEFAULT 'user' CHECK (origin IN ('user', 'nightly')),
  date_from date,
  date_to date,
  status text NOT NULL DEFAULT 'queued'
    CHECK (status IN ('queued', 'running', 'waiting', 'succeeded', 'failed', 'cancelled')),
  attempt integer NOT NULL DEFAULT 0,
  max_attempts integer NOT NULL DEFAULT 5,
  pages integer NOT NULL DEFAULT 0,
  lines integer NOT NULL DEFAULT 0,
  -- Where the next page starts; each kind has its own shape.
  cursor jsonb,
  -- How often the client has already repeated the current request.
  repeats integer NOT NULL DEFAULT 0,
  refused_since timestamptz,
  waiting_for text CHECK (waiting_for IN ('rate_limit', 'retry', 'worker')),
  next_attempt_at timestamptz,
  lease uuid,
  lease_expires_at timestamptz,
  error_code text,
  error_message text,
  created_at timestamptz NOT NULL DEFAULT now(),
  started_at timestamptz,
  finished_at timestamptz,
  CHECK (source = 'file' OR (date_from IS NOT NULL AND date_to IS NOT NULL AND date_from <= date_to)),
  CHECK ((status = 'running') = (lease IS NOT NULL)),
  CHECK ((status = 'waiting') = (waiting_for IS NOT NULL))
);
-- Files have a lane of their own: a base token can keep an API import waiting for half a day.
CREATE UNIQUE INDEX wb_imports_one_running ON wb_imports (account_id, kind, source) WHERE status = 'running';
CREATE INDEX wb_imports_unfinished ON wb_imports (account_id, kind, source)
  WHERE status IN ('queued', 'running', 'waiting');
CREATE INDEX wb_imports_by_account ON wb_imports (account_id, seq);

-- The line ids that an unfinished run has seen, a batch to a row.
CREATE TABLE wb_seen_lines (
  import_id uuid NOT NULL,
  rrd_ids bigint[] NOT NULL
);
ALTER TABLE wb_seen_lines ALTER COLUMN rrd_ids SET STORAGE EXTERNAL;
CREATE INDEX wb_seen_lines_by_import ON wb_seen_lines (import_id);

-- No foreign keys: each would run a trigger for every one of millions of lines.
CREATE TABLE wb_lines (
  account_id uuid NOT NULL,
  -- The wb_reports row of the portal file that the line came from.
  file_report uuid,
  rrd_id bigint,
  report_id bigint,
  nm_id bigint NOT NULL,
  report_from date NOT NULL,
  report_to date NOT NULL,
  rr_date date NOT NULL,
  report_type integer,
  quantity integer NOT NULL,
  is_compensation boolean NOT NULL,
  deduction_kind text NOT NULL,
  doc_type_name text NOT NULL,
  seller_oper_name text NOT NULL,
  retail_amount numeric NOT NULL,
  for_pay numeric NOT NULL,
  delivery_service numeric NOT NULL,
  paid_storage numeric NOT NULL,
  paid_acceptance numeric NOT NULL,
  penalty numeric NOT NULL,
  deduction numeric NOT NULL,
  additional_payment numeric NOT NULL,
  cashback_amount numeric NOT NULL,
  cashback_discount numeric NOT NULL,
  cashback_commission_change numeric NOT NULL,
  payment_schedule numeric NOT NULL,
  currency text,
  bonus_type_name text NOT NULL,
  vendor_code text NOT NULL,
  title text NOT NULL,
  brand_name text NOT NULL,
  subject_name text NOT NULL,
  sku text NOT NULL,
  srid text NOT NULL,
  CHECK ((rrd_id IS NULL) <> (file_report IS NULL))
);
CREATE UNIQUE INDEX wb_lines_key ON wb_lines (rrd_id, account_id);
CREATE INDEX wb_lines_by_day ON wb_lines (account_id, rr_date);

CREATE TABLE wb_articles (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  nm_id bigint NOT NULL,
  vendor_code text NOT NULL,
  title text NOT NULL,
  brand_name text NOT NULL,
  subject_name text NOT NULL,
  -- The day of the line that gave the names: importing history does not bring back old ones.
  named_on date NOT NULL,
  PRIMARY KEY (account_id, nm_id)
);

-- What the API has brought of a week. A week that was never asked for has no row.
CREATE TABLE wb_weeks (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  week date NOT NULL CHECK (extract(isodow FROM week) = 1),
  status text NOT NULL CHECK (status IN ('whole', 'partial', 'mismatched', 'empty')),
  -- The accounting days that the week's reports touch, which can stray outside it.
  first_day date NOT NULL,
  last_day date NOT NULL,
  brought_whole_at timestamptz,
  PRIMARY KEY (account_id, week)
);

CREATE TABLE wb_account_days (
  account_id uuid NOT NULL,
  day date NOT NULL,
  lines bigint NOT NULL,
  units_sold bigint NOT NULL,
  units_returned bigint NOT NULL,
  sales numeric NOT NULL,
  for_pay numeric NOT NULL,
  logistics numeric NOT NULL,
  storage numeric NOT NULL,
  acceptance numeric NOT NULL,
  penalties numeric NOT NULL,
  deductions numeric NOT NULL,
  advertising numeric NOT NULL,
  loan_principal numeric NOT NULL,
  other_charges numeric NOT NULL,
  compensations numeric NOT NULL,
  PRIMARY KEY (account_id, day)
);

CREATE TABLE wb_article_days (
  nm_id bigint NOT NULL,
  LIKE wb_account_days,
  PRIMARY KEY (account_id, day, nm_id)
);

CREATE TABLE wb_reports (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  source text NOT NULL CHECK (source IN ('api', 'file')),
  report_id bigint,
  report_type integer,
  week date NOT NULL CHECK (extract(isodow FROM week) = 1),
  date_from date NOT NULL,
  date_to date NOT NULL,
  currency text,
  lines bigint NOT NULL,
  units_sold bigint NOT NULL,
  units_returned bigint NOT NULL,
  sales numeric NOT NULL,
  for_pay numeric NOT NULL,
  logistics numeric NOT NULL,
  storage numeric NOT NULL,
  acceptance numeric NOT NULL,
  penalties numeric NOT NULL,
  deductions numeric NOT NULL,
  advertising numeric NOT NULL,
  loan_principal numeric NOT NULL,
  other_charges numeric NOT NULL,
  compensations numeric NOT NULL,
  payout numeric NOT NULL GENERATED ALWAYS AS
    (for_pay - logistics - storage - acceptance - penalties - deductions - other_charges) STORED,
  reconciliation text NOT NULL DEFAULT 'unavailable' CHECK (reconciliation IN ('matched', 'mismatched', 'unavailable')),
  differences jsonb NOT NULL DEFAULT '[]',
  UNIQUE (account_id, source, report_id),
  CHECK (source = 'file' OR report_id IS NOT NULL)
);
CREATE INDEX wb_reports_by_week ON wb_reports (account_id, week);

-- A week's files stand until the API brings the week whole, which removes them. Meanwhile its API reports do not count.
CREATE VIEW wb_counted_reports AS
SELECT report.* FROM wb_reports report
WHERE report.source = 'file' OR NOT EXISTS (
  SELECT FROM wb_reports file WHERE file.account_id = report.account_id AND file.week = report.week AND file.source = 'file'
);

CREATE TABLE wb_orders (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  srid text NOT NULL,
  day date NOT NULL,
  nm_id bigint NOT NULL,
  price_with_disc numeric NOT NULL,
  finished_price numeric NOT NULL,
  is_cancel boolean NOT NULL,
  PRIMARY KEY (account_id, srid)
);
CREATE INDEX wb_orders_by_day ON wb_orders (account_id, day);

-- Amounts are as Wildberries sends them; a return's usually come negative.
CREATE TABLE wb_sales (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  sale_id text NOT NULL,
  day date NOT NULL,
  nm_id bigint NOT NULL,
  price_with_disc numeric NOT NULL,
  finished_price numeric NOT NULL,
  for_pay numeric NOT NULL,
  is_return boolean NOT NULL GENERATED ALWAYS AS (sale_id LIKE 'R%') STORED,
  PRIMARY KEY (account_id, sale_id)
);
CREATE INDEX wb_sales_by_day ON wb_sales (account_id, day);

CREATE TABLE wb_advert_days (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  day date NOT NULL,
  advert_id bigint NOT NULL,
  nm_id bigint NOT NULL,
  views bigint NOT NULL,
  clicks bigint NOT NULL,
  orders bigint NOT NULL,
  spend numeric NOT NULL,
  PRIMARY KEY (account_id, day, advert_id, nm_id)
);

-- Charges have no key, so a calendar month is always asked for and replaced as a whole.
CREATE TABLE wb_advert_charges (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  day date NOT NULL,
  advert_id bigint NOT NULL,
  payment_type text NOT NULL,
  amount numeric NOT NULL,
  is_prepaid boolean NOT NULL GENERATED ALWAYS AS (payment_type IN ('Счёт', 'Счет')) STORED
);
CREATE INDEX wb_advert_charges_by_day ON wb_advert_charges (account_id, day);

-- By seller, not account: removing and reconnecting an account must not refill them.
CREATE TABLE wb_buckets (
  seller_id text NOT NULL,
  call text NOT NULL,
  taken_at timestamptz NOT NULL,
  blocked_until timestamptz,
  PRIMARY KEY (seller_id, call)
);

CREATE TABLE wb_sync_slots (
  slot timestamptz PRIMARY KEY
);

-- How many nights have asked again for a week that is missing or mismatched.
CREATE TABLE wb_week_repairs (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  week date NOT NULL,
  nights integer NOT NULL,
  PRIMARY KEY (account_id, week)
);
