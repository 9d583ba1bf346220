-- name: record
INSERT INTO audit (tenant, actor, act, target, detail) VALUES (:tenant, :actor, :act, :target, :detail);
