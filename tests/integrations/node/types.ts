// Checked by tsc, and never run.
import type { Client, Schemas } from "lorelog-client";

import { rememberBatch } from "./generated/index.js";

declare const client: Client;
const memories = [{ content: "Oak", metadata: { length: 3, dry: [true] }, triggers: [{ event: "pre-run" as const }] }];

await rememberBatch({ body: { memories } });
await client.rememberBatch({ memories });
await client.listMemories();
await client.updateMemory({ memory_id: "mem_a", title: null });
export const hits: Schemas["Hit"][] = (await client.recall({ query: "oak", metadata: { length: { gte: 3 } } })).results;
export const file: Response = await client.exportData({ format: "csv" });
export const created: number = (await client.importData({ file: new Blob(["[]"]), dry_run: true })).created;

// @ts-expect-error `content` is required
await client.remember({ title: "Oak" });
// @ts-expect-error no such field
await client.recall({ question: "oak" });
// @ts-expect-error the id in the path is required
await client.getMemory();
// @ts-expect-error a hit leaves out `later` when it is empty
export const count: number = hits[0].later.length;
