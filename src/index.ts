export type { Case } from "./dataset/case.js";
export type { Passage } from "./dataset/passage.js";
export { InputError, RunStoppedError } from "./errors.js";
