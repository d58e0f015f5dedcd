// What other features may know of the retried mistakes.
export { retries, retriesSchema } from "./saves/retries";
