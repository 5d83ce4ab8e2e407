import { formatDuration } from "../wording/numbers.js";

export interface ProgressBar {
  update(done: number, total: number): void;
  close(): void;
}

interface Output {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

const REDRAW_MILLISECONDS = 100;
const CELLS = 24;
const CLEAR_LINE = "\r\x1b[K";

/** One line that redraws itself and is wiped at the end. It writes nothing to a pipe or a log. */
export function createProgressBar(stream: Output): ProgressBar {
  let start: { time: number; done: number } | undefined;
  let drawnAt = Number.NEGATIVE_INFINITY;
  let pending: NodeJS.Timeout | undefined;
  let latest = "";
  const draw = (): void => {
    clearTimeout(pending);
    pending = undefined;
    drawnAt = performance.now();
    // A line that wrapped could not be wiped.
    stream.write(CLEAR_LINE + latest.slice(0, (stream.columns || 80) - 1));
  };
  return {
    update(done, total) {
      if (!stream.isTTY || total === 0) return;
      const time = performance.now();
      // A resumed run starts part of the way along, and those cases took no time.
      start ??= { time, done };
      const filled = Math.floor(Math.min(done / total, 1) * CELLS);
      const left = done > start.done ? ((time - start.time) / (done - start.done)) * (total - done) : 0;
      const estimate = left >= 1000 && time - start.time >= 1000 ? `  ~${formatDuration(left)}` : "";
      latest = `[${"=".repeat(filled).padEnd(CELLS)}] ${done}/${total}${estimate}`;
      if (time - drawnAt >= REDRAW_MILLISECONDS) draw();
      else pending ??= setTimeout(draw, REDRAW_MILLISECONDS).unref();
    },
    close() {
      clearTimeout(pending);
      if (start) stream.write(CLEAR_LINE);
    },
  };
}
