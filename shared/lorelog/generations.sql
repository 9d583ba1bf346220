-- name: all
SELECT projection, generation, active, model, collection FROM generations ORDER BY projection, generation;
