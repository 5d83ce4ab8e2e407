import { TextSplitter } from "@langchain/textsplitters";

/** Where to cut, best first. Each matches between characters, so that a full stop stays with its sentence. */
const CUTS = [
  /(?<=\n)(?=#{1,2} )/,
  /(?<=\n)(?=#{3,6} )/,
  /(?<=\n\n)(?!\n)/,
  /(?<=[。！？][”’」』）]?)(?![”’」』）。！？])|(?<=[.!?]["')”]?\s)(?=[^a-z])|(?<=\n)(?=\s{0,8}(?:[-*|]|\d+[.、]))/,
  /(?<=\n)/,
  /(?<=[；，、：]|[;,:] )/,
  /(?<= )/,
  /(?:)/u,
];
const HEADING_ALONE = /^\s*#{1,6} .*\s*$/;

/** Merges as LangChain does. Its recursive splitter would put "。" at the start of a chunk, and split an emoji. */
class SentenceSplitter extends TextSplitter {
  override async splitText(text: string): Promise<string[]> {
    return this.mergePieces(text, 0);
  }

  private async mergePieces(text: string, level: number): Promise<string[]> {
    const chunks: string[][] = [];
    let small: string[] = [];
    for (const piece of this.cut(text, level)) {
      if (piece.length <= this.chunkSize) {
        small.push(piece);
        continue;
      }
      chunks.push(await this.mergeSplits(small, ""), await this.mergePieces(piece, level + 1));
      small = [];
    }
    return [...chunks, await this.mergeSplits(small, "")].flat();
  }

  /** A heading stays with the text under it. */
  private cut(text: string, level: number): string[] {
    const pieces: string[] = [];
    let heading = "";
    for (const piece of text.split(CUTS[level] ?? "")) {
      if (level < 5 && piece.endsWith("\n") && HEADING_ALONE.test(piece)) heading += piece;
      else {
        pieces.push(heading + piece);
        heading = "";
      }
    }
    return heading ? [...pieces, heading] : pieces;
  }
}

/** Verbatim pieces of at most `chunkSize` characters. */
export function splitText(text: string, chunkSize: number, chunkOverlap: number): Promise<string[]> {
  return new SentenceSplitter({ chunkSize, chunkOverlap }).splitText(text);
}
