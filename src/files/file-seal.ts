import { hash } from "node:crypto";
import { InputError } from "../errors.js";

/** Remembers a file's bytes block by block, so that a later reading stops before it gives out a changed row. */
export class FileSeal {
  readonly digests: string[] = [];

  constructor(private readonly path: string) {}

  readonly inspect = (block: Uint8Array, index: number): void => {
    const digest = hash("sha1", block, "base64");
    this.digests[index] ??= digest;
    if (this.digests[index] !== digest) {
      throw new InputError(
        `${this.path} changed while it was being read. Start again, and leave it alone until the end.`,
      );
    }
  };
}
