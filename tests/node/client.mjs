// Usage: node client.mjs FLAVOUR URL, with the key in LORELOG_API_KEY. Exits non-zero if anything is wrong.
import assert from "node:assert/strict";

const [flavour, url] = process.argv.slice(2);
const { Client, StreamableHTTPClientTransport } =
  flavour === "v1"
    ? {
        ...(await import("@modelcontextprotocol/sdk/client/index.js")),
        ...(await import("@modelcontextprotocol/sdk/client/streamableHttp.js")),
      }
    : await import("@modelcontextprotocol/client");

const options = flavour === "v2-current" ? { versionNegotiation: { mode: "auto" } } : {};
const client = new Client({ name: "lorelog-check", version: "1" }, options);
const headers = { Authorization: `Bearer ${process.env.LORELOG_API_KEY}` };
const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
await client.connect(transport);

const unused = new Set((await client.listTools()).tools.map((tool) => tool.name));
async function call(name, args = {}) {
  const result = await client.callTool({ name, arguments: args });
  assert.ok(!result.isError, `${name}: ${result.content[0].text}`);
  assert.ok(result.content[0].text, `${name} has no text`);
  unused.delete(name);
  return result.structuredContent;
}

await call("remember", { content: "The user prefers dark mode." });
const { id } = await call("remember", { content: "Chose Postgres over Mongo for ACID compliance", tags: "db, infra" });
const memory = { memory_id: id };
assert.equal((await call("recall", { query: "what database did we choose?" })).results[0].id, id);
assert.equal((await call("search_memories", { query: '"acid compliance"' })).results[0].id, id);
assert.deepEqual((await call("get_memory", memory)).tags, ["db", "infra"]);
assert.equal((await call("related_memories", { entity: "Mongo" })).results[0].id, id);
assert.equal((await call("update_memory", { ...memory, status: "archived" })).status, "archived");
assert.equal((await call("list_memories")).total, 1);
assert.equal((await call("reinstate_memory", memory)).status, "active");
assert.equal((await call("pin_memory", memory)).pinned, true);
assert.equal((await call("memory_history", memory)).results.length, 4);

await call("record_insight", { pattern: "Builds hang", cause: "A full disk", solution: "Prune images" });
assert.equal((await call("my_insights")).results[0].observations, 1);

const session = { session_id: (await call("start_session", { description: "Move to Postgres" })).session_id };
await call("update_session", { ...session, add_tasks: ["Dump"] });
await call("save_note", { ...session, name: "plan", content: "Dump, then load." });
assert.equal((await call("get_note", { ...session, name: "plan" })).content, "Dump, then load.");
assert.equal((await call("my_notes", session)).results[0].name, "plan");
assert.equal((await call("my_sessions")).results[0].session_id, "s001");
assert.equal((await call("resume_session", session)).tasks[0].text, "Dump");
assert.equal((await call("promote_session", { ...session, key_takeaways: ["Dumps take an hour."] })).promoted, 1);
assert.equal((await call("end_session", session)).status, "completed");

assert.equal((await call("distill", { dismiss: [7] })).notices.length, 1);
await call("forget", memory);
assert.ok((await client.callTool({ name: "forget", arguments: memory })).isError);
assert.equal((await call("my_memory_stats")).total, 2);

const data = await call("export_memories");
assert.equal((await call("import_memories", { data })).skipped, 2);

await call("remember", { content: "Allergic to walnuts." });
assert.ok((await call("get_profile")).results.some((line) => line.content === "Allergic to walnuts."));
assert.deepEqual((await call("list_messages", { thread: "unknown" })).results, []);

const { guide } = await call("getting_started");
const [resource] = (await client.listResources()).resources;
assert.equal((await client.readResource({ uri: resource.uri })).contents[0].text, guide);
assert.equal((await client.getPrompt({ name: "getting_started" })).messages[0].content.text, guide);

assert.deepEqual([...unused], [], "every tool should be called here");
console.log(transport.protocolVersion);
await client.close();
