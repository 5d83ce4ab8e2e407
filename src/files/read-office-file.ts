import { readFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { InputError } from "../errors.js";
import { explainFileError, fileSize, MEGABYTE } from "./file-size.js";

const MAX_MEGABYTES = 100;
const MAX_XML_MEGABYTES = 400;

/** The bytes of an .xlsx or .docx file, once its directory shows that unpacking it is affordable. */
export async function readOfficeFile(path: string, fix: string): Promise<Buffer> {
  await fileSize(path, { megabytes: MAX_MEGABYTES, fix });
  const bytes = await readFile(path).catch((error: unknown) => {
    throw explainFileError(path, error);
  });
  let unpacked = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (/\.(xml|rels)$/.test(name)) unpacked += originalSize;
        return false;
      },
    });
  } catch {
    throw new InputError(
      `Cannot read ${path}: it is damaged, has a password, or is another format under this name. ${fix}`,
    );
  }
  if (unpacked > MAX_XML_MEGABYTES * MEGABYTE)
    throw new InputError(`${path} unpacks to over the limit of ${MAX_XML_MEGABYTES} MB. ${fix}`);
  return bytes;
}
