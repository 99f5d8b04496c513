import asc from 'assemblyscript/asc';
import { readFileSync, writeFileSync } from 'node:fs';

const FOLDER = new URL('../src-worker/ai/value/', import.meta.url);

/** The networks' WebAssembly, as its bytes. */
export async function compileLayers(): Promise<number[]> {
  const { error, stderr, binary } = await asc.compileString(
    readFileSync(new URL('assembly/layers.ts', FOLDER), 'utf8'),
    { enable: ['simd'], optimizeLevel: 3, runtime: 'stub', importMemory: true },
  );
  if (error || !binary) throw new Error(String(stderr));
  return [...binary];
}

// The bytes are kept in git, so that the source runs as it is under Node, Vitest and Vite alike.
if (import.meta.main) writeFileSync(new URL('layers.json', FOLDER), JSON.stringify(await compileLayers()));
