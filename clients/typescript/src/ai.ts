// Middleware for the Vercel AI SDK.
import type { LanguageModelMiddleware } from "ai";

import type { Client } from "./client.js";

type Prompt = Parameters<NonNullable<LanguageModelMiddleware["transformParams"]>>[0]["params"]["prompt"];

export interface MemoryOptions {
  /** Your id for the conversation. */
  thread: string;
  /** Tokens of context, at four bytes each. */
  budget?: number;
  /** Is told when memory can't be read or a turn is not saved. The chat goes on. */
  onError?: (error: Error) => void;
}

// The server's default limits: a prompt's length at four bytes a character, and a request's messages.
const PROMPT_CHARACTERS = 16_384;
const MESSAGES = 1000;

/** Puts the context for the prompt before the model, and saves the turns once it has answered. */
export function withMemory(client: Client, options: MemoryOptions): LanguageModelMiddleware {
  const { thread, budget, onError = console.error } = options;
  // Someone is waiting for an answer, so it gives up sooner than a client would.
  const memory = client.withOptions({ timeout: 5, retries: 1 });
  const report = (consequence: string) => (cause: Error) => {
    onError(new Error(`${consequence}: ${cause.message}`, { cause }));
  };

  async function save(prompt: Prompt, reply: string): Promise<void> {
    const messages = [...turnsOf(prompt), { role: "assistant", content: reply }].slice(-MESSAGES);
    await memory.addMessages({ thread, messages }).catch(report("This turn was not saved to memory"));
  }

  return {
    specificationVersion: "v4",

    async transformParams({ params }) {
      const asked = turnsOf(params.prompt).findLast((turn) => turn.role === "user")?.content ?? "";
      // By code points, since half of a pair is not text.
      const prompt = Array.from(asked.slice(0, 2 * PROMPT_CHARACTERS)).slice(0, PROMPT_CHARACTERS).join("");
      const context = await memory
        .deliverContext({ event: "chat-turn", prompt, thread, budget })
        .catch(report("This turn has no memory"));
      if (!context?.text) return params;
      // After the application's own instructions, which a provider may have cached.
      const place = Math.max(0, params.prompt.findIndex((message) => message.role !== "system"));
      return { ...params, prompt: params.prompt.toSpliced(place, 0, { role: "system", content: context.text }) };
    },

    async wrapGenerate({ doGenerate, params }) {
      const result = await doGenerate();
      await save(params.prompt, textOf(result.content));
      return result;
    },

    async wrapStream({ doStream, params }) {
      const { stream, ...rest } = await doStream();
      const texts = new Map<string, string>();
      let failed = false;
      const saving = stream.pipeThrough(
        new TransformStream({
          async transform(part, controller) {
            if (part.type === "text-delta") texts.set(part.id, (texts.get(part.id) ?? "") + part.delta);
            failed ||= part.type === "error";
            // Before the end is passed on, since a serverless function may be stopped then.
            if (part.type === "finish") await save(params.prompt, failed ? "" : joined([...texts.values()]));
            controller.enqueue(part);
          },
        } satisfies Transformer<typeof stream extends ReadableStream<infer Part> ? Part : never>),
      );
      return { ...rest, stream: saving };
    },
  };
}

/** Text alone, so that no image or tool result is sent. */
function turnsOf(prompt: Prompt): { role: string; content: string }[] {
  return prompt
    .flatMap(({ role, content }) => (role === "user" || role === "assistant" ? [{ role, content: textOf(content) }] : []))
    .filter((turn) => turn.content);
}

function textOf(parts: readonly { type: string; text?: string }[]): string {
  return joined(parts.map((part) => (part.type === "text" ? (part.text ?? "") : "")));
}

function joined(texts: string[]): string {
  return texts.filter((text) => text.trim()).join("\n\n");
}
