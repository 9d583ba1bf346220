-- A message's place. Both outlive it, so that a history that is sent again doesn't bring it back. Deleting
-- its thread clears them. `thread` is a keyed digest of the name, and `mark` is 12 bits of the fingerprint.
ALTER TABLE subjects ADD thread bigint, ADD mark smallint;
CREATE INDEX turns_of_thread ON subjects (tenant, thread, subject) WHERE thread IS NOT NULL;

ALTER TABLE entries ADD role text;
CREATE INDEX threads_of_space ON entries (tenant, space, thread, occurred_at, subject) WHERE type = 'message';

-- What it tells of a person, as domain/text/disclosures.py numbers it, and then its `occurred_at`.
ALTER TABLE passages ADD disclosure smallint, ADD disclosed_at timestamptz;
CREATE INDEX passages_that_disclose ON passages (tenant, space, disclosure, disclosed_at, subject, passage)
    WHERE disclosure IS NOT NULL;
