import { LARGEST_RECORD_BYTES } from '#worker/records/text.ts';
import { FaultError } from './fault.ts';

/** Room for the longest record, and as much again for the notes beside it. */
const LARGEST_CALL = 2 * LARGEST_RECORD_BYTES;
const DEEPEST_NESTING = 64;
/** What one value counts for, so that millions of empty ones are too large as well. */
const VALUE_SIZE = 8;

function isPlainObject(value: object): boolean {
  return Object.getPrototypeOf(value) === Object.prototype;
}

/**
 * Throws unless a call's arguments are JSON of a bounded size and depth. IPC also carries cycles, sparse
 * arrays and maps, on which a schema would hang or JSON would lose data. A field may be undefined.
 */
export function checkLimits(values: unknown): void {
  let room = LARGEST_CALL;

  function spend(size: number): void {
    room -= size;
    if (room < 0) throw new FaultError('too-large', `A call may carry at most ${LARGEST_CALL} characters.`);
  }

  function visit(value: unknown, depth: number): void {
    if (depth > DEEPEST_NESTING) {
      throw new FaultError('too-large', `Data may be nested at most ${DEEPEST_NESTING} deep.`);
    }
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return;
    if (typeof value === 'string') {
      spend(value.length);
    } else if (Array.isArray(value)) {
      spend(value.length * VALUE_SIZE);
      for (const item of value) visit(item, depth + 1);
    } else if (typeof value === 'object' && isPlainObject(value)) {
      for (const [key, field] of Object.entries(value)) {
        spend(key.length + VALUE_SIZE);
        if (field !== undefined) visit(field, depth + 1);
      }
    } else {
      const name = typeof value === 'object' ? Object.prototype.toString.call(value) : String(value);
      throw new FaultError('invalid', `${name} is not JSON.`);
    }
  }

  visit(values, 0);
}
