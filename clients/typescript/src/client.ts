import { LorelogError } from "./errors.js";
import { routes } from "./generated/routes.js";
import type { CallOptions, Methods, Name } from "./methods.js";
import { send, type Settings } from "./sending.js";

export type Options = Partial<Settings>;

const environment = (globalThis as { process?: { env: Record<string, string | undefined> } }).process?.env;

// The constructor gives it the methods.
const Base = Object as unknown as new () => Methods;

/** Has a method for each operation. `url` and `key` default to LORELOG_URL and LORELOG_API_KEY. */
export class Client extends Base {
  readonly #settings: Settings;

  constructor(options: Options = {}) {
    super();
    const url = (options.url ?? environment?.LORELOG_URL ?? "").trim().replace(/\/+$/, "");
    const key = (options.key ?? environment?.LORELOG_API_KEY ?? "").trim();
    if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
      throw new LorelogError("Give `url`, or set LORELOG_URL, to an address such as http://127.0.0.1:8420.");
    }
    if (!/^[!-~]+$/.test(key)) {
      throw new LorelogError("Give `key`, or set LORELOG_API_KEY, to a key that starts with lore_.");
    }
    // Undefined would be the key's own space, and so mix one end user's memories with everyone's.
    if ("space" in options && typeof options.space !== "string") {
      throw new TypeError(`A space's name must be a string, not ${String(options.space)}.`);
    }
    this.#settings = { ...options, url, key, timeout: options.timeout ?? 60, retries: options.retries ?? 3 };
    for (const name of Object.keys(routes) as Name[]) {
      Object.defineProperty(this, name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()), {
        value: (fields: object = {}, given: CallOptions = {}) => send(this.#settings, name, fields, given),
      });
    }
  }

  /** A client for another space, such as one end user's. */
  inSpace(space: string): Client {
    return this.withOptions({ space });
  }

  withOptions(options: Options): Client {
    return new Client({ ...this.#settings, ...options });
  }
}
