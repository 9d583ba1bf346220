export class LorelogError extends Error {
  override name = this.constructor.name;
}

/** No whole reply came, so a write may or may not have been carried out. */
export class Unreachable extends LorelogError {}

/** Something answered, but not as Lorelog does. A proxy's 404 doesn't mean that a memory is gone. */
export class UnexpectedReply extends LorelogError {}

/** A refusal. Its message names the cause, and `retryAfter` is in seconds. */
export class ApiError extends LorelogError {
  constructor(
    readonly status: number,
    message: string,
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}
