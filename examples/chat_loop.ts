// A chat that knows Ann from her earlier ones. An empty line ends it.
import { createInterface } from "node:readline";

import { Client } from "lorelog-client";
import OpenAI from "openai";

const memory = new Client({ space: "ann" });
const model = new OpenAI();
const thread = crypto.randomUUID();
const history: { role: "user" | "assistant"; content: string }[] = [];

for await (const prompt of createInterface(process.stdin)) {
  if (!prompt) process.exit();
  const context = await memory.deliverContext({ event: "chat-turn", prompt, thread });
  history.push({ role: "user", content: prompt });
  const reply = await model.responses.create({ model: "gpt-5.5", instructions: context.text, input: history });
  history.push({ role: "assistant", content: reply.output_text });
  await memory.addMessages({ thread, messages: history });
  console.log(reply.output_text);
}
