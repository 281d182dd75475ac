import type { Message, ProblemDetails } from "./schemas.js";

/** The service's codes, and those for what only a client can see. */
export type ProblemCode =
  | ProblemDetails["code"]
  | "unreachable"
  | "unexpected_answer"
  | "commitment_changed"
  | "entropy_changed"
  | "no_match"
  | "unusable_file"
  | "no_webcrypto";

/** A refusal, or a call that got no answer. Branch on `code`. */
export class Problem extends Error {
  override name = "Problem";
  readonly code: ProblemCode;
  /** 0 if the service did not say this itself. */
  readonly status: number;
  /** With `params`, for saying it in your own words. */
  readonly messageKey: string;
  readonly params: Record<string, unknown>;
  /** For `invalid_request`: what is wrong, by field, as sentences and as keys. */
  readonly errors: Record<string, string[]>;
  readonly faults: Record<string, Message[]>;
  /** Seconds. */
  readonly retryAfter: number;

  constructor(
    details: Partial<ProblemDetails> & { code: ProblemCode; detail: string },
    retryAfter = 0,
  ) {
    super(details.detail);
    this.code = details.code;
    this.status = details.status ?? 0;
    this.messageKey = details.message_key ?? "";
    this.params = details.params ?? {};
    this.errors = details.errors ?? {};
    this.faults = details.faults ?? {};
    this.retryAfter = retryAfter;
  }
}

/** A proxy may answer with a page of its own. */
export async function problemIn(answer: Response): Promise<Problem> {
  const { status, headers, url } = answer;
  const isOurs = headers.get("Content-Type")?.startsWith("application/problem+json");
  const detail = `${url} answered ${status}, and not as doublesix does.`;
  const details = isOurs ? await answer.json() : { code: "unexpected_answer", status, detail };
  return new Problem(details, Number(headers.get("Retry-After")) || 0);
}

/** For `catch`, where a refusal with one of these codes is no failure. */
export function unless(...codes: ProblemCode[]) {
  return (error: unknown): undefined => {
    if (!(error instanceof Problem && codes.includes(error.code))) throw error;
  };
}
