-- name: create
PRAGMA journal_mode = OFF;
CREATE TABLE seen (digest BLOB PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE links (space TEXT, memory TEXT, supersedes TEXT, contradicts TEXT, replaced_by TEXT);

-- name: see
INSERT OR IGNORE INTO seen VALUES (?);

-- name: keep_links
INSERT INTO links VALUES (?, ?, ?, ?, ?);

-- name: links
SELECT * FROM links ORDER BY space;
