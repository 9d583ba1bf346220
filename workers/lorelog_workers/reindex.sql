-- name: lock
-- Two reindexes take turns to change which generations there are.
LOCK TABLE generations IN SHARE ROW EXCLUSIVE MODE;

-- name: retire
UPDATE generations SET state = 'retired', changed_at = clock_timestamp()
WHERE projection = 'vectors' AND generation = :generation;

-- name: begin
INSERT INTO generations (projection, state, model, collection, version)
SELECT projection, 'building', :model, new_collection_name(), version FROM generations
WHERE projection = 'vectors' AND state = 'active'
RETURNING projection, generation, state, model, collection;

-- name: activate
UPDATE generations SET state = 'active', changed_at = clock_timestamp()
WHERE projection = 'vectors' AND generation = :generation;

-- name: progress
-- The new generation has to reach `rival`'s live one, not the head: a tenant that is paused anyway can't hold it up.
SELECT live.tenant, coalesce(new.position, 0) AS done, live.position AS total, new.error
FROM generations g
JOIN checkpoints live USING (projection, generation)
LEFT JOIN checkpoints new ON (new.tenant, new.projection, new.generation) = (live.tenant, 'vectors', :generation)
WHERE g.projection = :rival AND g.state = 'active';

-- name: outdated
SELECT true FROM generations, instance
WHERE projection = 'vectors' AND state = :state AND NOT collection ^@ ('lorelog_' || epoch || '_');
