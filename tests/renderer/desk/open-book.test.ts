import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Reply, StoredDocument } from '#worker/protocol/bridge.ts';
import { OpenBook } from '#renderer/desk/open-book.svelte.ts';

const STORED = { value: null };
const DISK_FULL = { fault: { kind: 'disk-full', detail: '' } } as const;

let writes: { book: unknown; answer: (reply: Reply<null>) => void }[];
let openBook: OpenBook<number>;

beforeEach(() => {
  vi.useFakeTimers();
  writes = [];
  const writeDocument = ({ body }: StoredDocument) =>
    new Promise((answer) => writes.push({ book: (body as { book: number }).book, answer }));
  vi.stubGlobal('window', { fourFronts: { writeDocument } });
  const format = { kind: 'count', version: 1, schema: v.number() };
  openBook = new OpenBook(format, { key: 'key', title: 'Count', createdAt: 0, book: 0 });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function answer(reply: Reply<null>) {
  await vi.advanceTimersByTimeAsync(0);
  writes.at(-1)!.answer(reply);
  await vi.advanceTimersByTimeAsync(0);
}

test('a change is committed before it is shown, and before the next is taken', async () => {
  void openBook.change((count) => count + 1);
  void openBook.change((count) => count + 10);
  await vi.advanceTimersByTimeAsync(0);
  expect([openBook.book, writes.map(({ book }) => book)]).toEqual([0, [1]]);
  await answer(STORED);
  expect([openBook.book, writes.map(({ book }) => book)]).toEqual([1, [1, 11]]);
});

test('a change that cannot be stored counts, warns, and is tried until it is stored', async () => {
  void openBook.change((count) => count + 1);
  await answer(DISK_FULL);
  expect(openBook.book).toBe(1);
  expect(openBook.failure).toMatchObject(DISK_FULL);
  await vi.runOnlyPendingTimersAsync();
  await answer(STORED);
  expect([openBook.failure, writes.map(({ book }) => book)]).toEqual([null, [1, 1]]);
});

test('a closed binder stops trying', async () => {
  void openBook.change((count) => count + 1);
  openBook.close();
  await answer(DISK_FULL);
  await vi.runOnlyPendingTimersAsync();
  expect(writes).toHaveLength(1);
});
