import type { Readable } from 'node:stream';

/** The lines of a stream, without the blank ones. A line longer than `longest` gives null as soon as that shows. */
export async function* linesOf(stream: Readable, longest: number): AsyncGenerator<string | null, void> {
  /** Null while the rest of an overlong line is skipped. */
  let line: string | null = '';
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    for (const [index, part] of chunk.split('\n').entries()) {
      if (index > 0) {
        if (line?.trim()) yield line;
        line = '';
      }
      if (line === null) continue;
      line += part;
      if (line.length > longest) yield (line = null);
    }
  }
  if (line?.trim()) yield line;
}
