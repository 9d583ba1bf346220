// The middleware inside the Vercel AI SDK, with its own mock model.
import assert from "node:assert/strict";
import { test } from "node:test";

import { generateText, isStepCount, jsonSchema, simulateStreamingMiddleware, streamText, tool, wrapLanguageModel } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { Client } from "lorelog-client";
import { type MemoryOptions, withMemory } from "lorelog-client/ai";

type Content = Awaited<ReturnType<MockLanguageModelV4["doGenerate"]>>["content"];
const usage = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};
const tools = { clock: tool({ inputSchema: jsonSchema({ type: "object" }), execute: () => "noon" }) };
const callClock = { type: "tool-call", toolCallId: "1", toolName: "clock", input: "{}" } as const;

for (const [name, ask] of Object.entries({ generateText, streamText })) {
  /** One turn, in which the model says each of `steps`. Returns its reply, and what it was first sent. */
  async function turn(client: Client, options: MemoryOptions, prompt: string, ...steps: Content[]) {
    const mock = new MockLanguageModelV4({
      doGenerate: async () => {
        const content = steps.shift() ?? [];
        return { content, usage, warnings: [], finishReason: { unified: steps.length ? "tool-calls" : "stop", raw: "" } };
      },
    });
    const model = wrapLanguageModel({ model: mock, middleware: [withMemory(client, options), simulateStreamingMiddleware()] });
    const result = await (ask as typeof generateText)({ model, instructions: "Be brief.", prompt, tools, stopWhen: isStepCount(3) });
    return { text: await result.text, sent: mock.doGenerateCalls[0].prompt };
  }
  const say = (text: string): Content => [{ type: "text", text }];

  test(`${name}: a second conversation knows the first, whose turns are each saved once`, async () => {
    const client = new Client({ space: name });
    await turn(client, { thread: "first" }, "The bike lock's code is 4821", [...say("One moment."), callClock], say("Noted."));

    const { sent } = await turn(client, { thread: "second" }, "What is the bike lock's code?", say("4821"));

    assert.deepEqual(sent.map((message) => message.role), ["system", "system", "user"]);
    assert.match(String(sent[1].content), /The bike lock's code is 4821/);
    const { results } = await client.listMessages({ thread: "first" });
    assert.deepEqual(results.map((each) => each.content), ["The bike lock's code is 4821", "One moment.", "Noted."]);
  });

  test(`${name}: with the server down the chat goes on, and both failures are reported`, async () => {
    const errors: string[] = [];
    const options = { thread: "chat", onError: (error: Error) => errors.push(error.message.split(":")[0]) };

    const { text } = await turn(new Client({ url: process.env.DOWN }), options, "Hello", say("Hi."));

    assert.equal(text, "Hi.");
    assert.deepEqual(errors, ["This turn has no memory", "This turn was not saved to memory"]);
  });
}
