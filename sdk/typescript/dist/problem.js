export class Problem extends Error {
    name = "Problem";
    code;
    status;
    messageKey;
    params;
    errors;
    faults;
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
export async function problemIn(answer) {
    const { status, headers, url } = answer;
    const isOurs = headers.get("Content-Type")?.startsWith("application/problem+json");
    const detail = `${url} answered ${status}, and not as doublesix does.`;
    const details = isOurs ? await answer.json() : { code: "unexpected_answer", status, detail };
    return new Problem(details, Number(headers.get("Retry-After")) || 0);
}
export function unless(...codes) {
    return (error) => {
        if (!(error instanceof Problem && codes.includes(error.code)))
            throw error;
    };
}
