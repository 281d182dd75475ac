/** A refusal, or a call that got no answer. Branch on `code`. */
export class Problem extends Error {
    name = "Problem";
    code;
    /** 0 if the service did not say this itself. */
    status;
    /** With `params`, for saying it in your own words. */
    messageKey;
    params;
    /** For `invalid_request`: what is wrong, by field, as sentences and as keys. */
    errors;
    faults;
    /** Seconds. */
    retryAfter;
    constructor(details, retryAfter = 0) {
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
export async function problemIn(answer) {
    const { status, headers, url } = answer;
    const isOurs = headers.get("Content-Type")?.startsWith("application/problem+json");
    const detail = `${url} answered ${status}, and not as doublesix does.`;
    const details = isOurs ? await answer.json() : { code: "unexpected_answer", status, detail };
    return new Problem(details, Number(headers.get("Retry-After")) || 0);
}
/** For `catch`, where a refusal with one of these codes is no failure. */
export function unless(...codes) {
    return (error) => {
        if (!(error instanceof Problem && codes.includes(error.code)))
            throw error;
    };
}
