// Turns a call into an HTTP request, tries it again where that is safe, and reads its reply.
import { ApiError, LorelogError, UnexpectedReply, Unreachable } from "./errors.js";
import { routes } from "./generated/routes.js";
import type { CallOptions, Name } from "./methods.js";

export interface Settings {
  url: string;
  key: string;
  /** Defaults to the key's own space, else `default`. */
  space?: string;
  /** Seconds before an attempt is given up. A file may take longer. */
  timeout: number;
  /** Attempts after the first. */
  retries: number;
}

// The server can't replay their replies.
const NOT_REPEATABLE: Name[] = ["deliver_context", "create_key", "rotate_key", "create_webhook", "delete_webhook"];
const UNAVAILABLE = [502, 503, 504];
const LONGEST_RETRY_AFTER = 60;

export async function send(settings: Settings, name: Name, fields: object, options: CallOptions): Promise<unknown> {
  const { uploads, downloads } = routes[name];
  // Made once, so that a write's retries share its idempotency key.
  const [url, init] = requestFor(settings, name, fields, options);
  let doubt: LorelogError | undefined;
  for (let used = 0; ; used++) {
    const limits = uploads || downloads ? [] : [AbortSignal.timeout(Math.ceil(settings.timeout * 1000))];
    const signal = AbortSignal.any(options.signal ? [options.signal, ...limits] : limits);
    try {
      return await attempt(url, { ...init, signal }, downloads);
    } catch (error) {
      options.signal?.throwIfAborted();
      const { status = 0, retryAfter = 0 } = error instanceof ApiError ? error : {};
      if (status !== 429) {
        const mayPass = error instanceof Unreachable || UNAVAILABLE.includes(status);
        if (!mayPass || NOT_REPEATABLE.includes(name)) throw error;
        doubt = error as LorelogError;
      }
      // That the last attempt did nothing must not hide that an earlier one may have.
      if (used >= settings.retries || retryAfter > LONGEST_RETRY_AFTER) throw doubt ?? error;
      const pause = retryAfter + (Math.min(0.25 * 2 ** used, 8) * (1 + Math.random())) / 2;
      await new Promise((resolve) => setTimeout(resolve, pause * 1000));
    }
  }
}

function requestFor(settings: Settings, name: Name, fields: object, options: CallOptions): [URL, RequestInit] {
  const { method, path, uploads } = routes[name];
  const rest = new Map<string, unknown>(Object.entries(fields));
  const take = (field: string) => [rest.get(field), rest.delete(field)][0];
  const url = new URL(settings.url + path.replace(/\{(\w+)\}/g, (_, field: string) => segment(field, take(field))));
  const headers = new Headers({ Authorization: `Bearer ${settings.key}` });
  // An import's report would lose its bad rows if it were replayed, and a repeat adds no copies anyway.
  const once = options.idempotencyKey ?? (method === "GET" || uploads ? undefined : crypto.randomUUID());
  if (once) headers.set("Idempotency-Key", once);
  if (settings.space !== undefined) url.searchParams.set("space", settings.space);

  let body = uploads ? (take("file") as Blob | string) : undefined;
  if (uploads || method === "GET" || method === "DELETE") {
    if (rest.has("space")) throw new TypeError("`space` is no field of this call. Use `inSpace`.");
    for (const [field, value] of rest) {
      if (value == null) continue;
      // A list goes as JSON, in which a comma stays inside its item.
      const plain: unknown = value instanceof Date ? value.toISOString() : value;
      url.searchParams.set(field, typeof plain === "string" ? plain : JSON.stringify(plain));
    }
  } else {
    body = JSON.stringify(Object.fromEntries(rest));
  }
  if (body !== undefined) headers.set("Content-Type", uploads ? "application/octet-stream" : "application/json");
  return [url, { method, headers, body, redirect: "manual" }];
}

function segment(field: string, value: unknown): string {
  // Even when escaped, a "/" or ".." would name another route.
  if (typeof value === "string" && /^[\w-]+$/.test(value)) return value;
  throw new TypeError(`\`${field}\` must be an id, of letters, digits, _ and -.`);
}

async function attempt(url: URL, init: RequestInit, downloads: boolean): Promise<unknown> {
  let response: Response, text: string;
  try {
    response = await fetch(url, init);
    // So that a proxy's sign-in page is never taken for a file.
    if (downloads && response.ok && !response.headers.get("Content-Type")?.startsWith("text/html")) return response;
    text = await response.text();
  } catch (cause) {
    const reason = (cause as Error).cause ?? cause;
    throw new Unreachable(`No whole reply came from Lorelog at ${url.origin}: ${String(reason)}`, { cause });
  }
  const reply = parsed(text);
  if (response.ok && reply) return reply;
  const { status } = response;
  const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
  if (typeof reply?.detail === "string" && reply.status === status) throw new ApiError(status, reply.detail, retryAfter);
  if ([413, 429, ...UNAVAILABLE].includes(status)) throw new ApiError(status, `${url.origin} answered ${status}.`, retryAfter);
  throw new UnexpectedReply(`${url.origin} answered ${status}, but not as Lorelog does.`);
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}
