import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dispatch, type Handlers } from '#main/ipc/dispatch.ts';
import { callSchemas } from '#main/ipc/schemas.ts';
import { gestures, newGame, openSaves, progress } from './fixtures.ts';

const note = { kind: 'note', key: 'one', version: 1, body: { text: 'ё' } };
const game = newGame({ gestures: gestures('a', 'b'), cursor: 1 });

/** A valid use of each call that reaches the saves. */
const validCalls: [string, unknown[]][] = [
  ['listGames', [{ search: 'a', game: 'battlefield', finished: false, parentId: null, offset: 0, limit: 9 }]],
  ['loadGame', [1]],
  ['createGame', [game]],
  ['saveProgress', [progress(1, 0, ['c'], { documents: [note] })]],
  ['renameGame', [1, 'Бой']],
  ['deleteGame', [1]],
  ['restoreGame', [1]],
  ['listDocuments', ['note']],
  ['readDocument', ['note', 'one']],
  ['writeDocument', [note]],
  ['deleteDocument', ['note', 'one']],
  ['restoreDocument', ['note', 'one']],
];

function openCalls() {
  const { saves, calls } = openSaves();
  const nothing = () => null;
  const handlers = {
    ...Object.fromEntries(Object.keys(callSchemas).map((name) => [name, nothing])),
    ...calls,
  };
  calls.createGame(game);
  return {
    call: (name: unknown, values: unknown) => dispatch(handlers as Handlers, name, values),
    image: () => saves.read((database) => database.serialize()),
    ids: () => saves.read((database) => database.prepare('SELECT id FROM games').pluck().all()),
  };
}

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [
    [key],
    ...pathsIn(item).map((path) => [key, ...path]),
  ]);
}

function replaceAt(values: unknown[], path: string[], replacement: unknown) {
  const copy = structuredClone(values);
  const parent = path.slice(0, -1).reduce((object, key) => Reflect.get(object, key), copy);
  Reflect.set(parent, path.at(-1)!, replacement);
  return copy;
}

function nested(depth: number) {
  return JSON.parse('['.repeat(depth) + ']'.repeat(depth));
}

describe('a call', () => {
  test('that is valid gets a value', async () => {
    const { call } = openCalls();
    for (const [name, values] of validCalls) expect(await call(name, values), name).toHaveProperty('value');
  });

  const cycle: unknown[] = [];
  cycle.push(cycle);
  let doubling: unknown[] = [];
  for (let depth = 0; depth < 50; depth++) doubling = [doubling, doubling];

  test.each([
    ['an unknown name', 'constructor', [], 'invalid', 'no such call'],
    ['a spare argument', 'loadGame', [1, 2], 'invalid', 'loadGame'],
    ['a long title', 'renameGame', [1, 'я'.repeat(201)], 'invalid', 'Too long'],
    ['a long page', 'listGames', [{ offset: 0, limit: 201 }], 'invalid', 'limit'],
    ['a cursor past the log', 'createGame', [{ ...game, cursor: 3 }], 'invalid', 'cursor'],
    ['a number that JSON lacks', 'writeDocument', [{ ...note, body: NaN }], 'invalid', 'NaN'],
    ['a map', 'writeDocument', [{ ...note, body: new Map() }], 'invalid', 'Map'],
    ['a cycle', 'writeDocument', [{ ...note, body: cycle }], 'too-large', 'nested'],
    ['deep nesting', 'writeDocument', [{ ...note, body: nested(999) }], 'too-large', 'nested'],
    ['shared parts that double', 'writeDocument', [{ ...note, body: doubling }], 'too-large', 'at most'],
    ['a vast sparse array', 'createGame', [{ ...game, gestures: Array(2 ** 31) }], 'too-large', 'at most'],
    ['a vast text', 'saveRecordFile', ['name', 'x'.repeat(2 ** 26)], 'too-large', 'at most'],
  ])('with %s is refused', async (...[, name, values, kind, cause]) => {
    expect(await openCalls().call(name, values)).toEqual({
      fault: { kind, detail: expect.stringContaining(cause) },
    });
  });

  test('of any shape never fails unexplained, changes nothing if refused, and stores nothing unreadable', async () => {
    const { call, image, ids } = openCalls();
    const anything = fc.oneof(
      fc.anything({
        withBigInt: true,
        withDate: true,
        withMap: true,
        withSparseArray: true,
        withTypedArray: true,
      }),
      fc.integer({ min: -2, max: 5 }),
      fc.string({ unit: 'binary' }),
      fc.constantFrom(
        '__proto__',
        '\0',
        '\ud800',
        '\ud800'.repeat(200),
        2 ** 53 - 1,
        JSON.parse('{"__proto__":1}'),
      ),
    );
    const wild = fc.tuple(fc.oneof(fc.constantFrom(...Object.keys(callSchemas)), anything), anything);
    const nearlyValid = fc
      .constantFrom(...validCalls)
      .chain(([name, values]) =>
        fc
          .tuple(fc.constantFrom(...pathsIn(values)), anything)
          .map(([path, part]) => [name, replaceAt(values, path, part)]),
      );
    const property = fc.asyncProperty(fc.oneof(wild, nearlyValid, nearlyValid), async ([name, values]) => {
      const before = image();
      const reply = await call(name, values);
      if ('value' in reply) return;
      expect(['invalid', 'missing', 'too-large']).toContain(reply.fault.kind);
      expect(image().equals(before)).toBe(true);
    });
    await fc.assert(property, { seed: 10, numRuns: 2000 });

    expect(ids().length).toBeGreaterThan(10);
    for (const id of ids()) {
      await call('restoreGame', [id]);
      expect(await call('loadGame', [id])).toHaveProperty('value');
    }
  });
});
