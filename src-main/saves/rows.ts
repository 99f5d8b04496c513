import * as v from 'valibot';
import { FaultError } from '../fault.ts';
import { describeIssues } from '../ipc/schemas.ts';

export type Row = Record<string, unknown>;

/** What `read` returns, as a list of one; an empty list if it throws. */
export function unlessDamaged<Value>(read: () => Value): Value[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}

/** Parses the named columns as JSON. One that is NULL is left out. */
export function parseColumns(row: Row, columns: readonly string[]): Row {
  const present = Object.entries(row).filter(([name, value]) => value !== null || !columns.includes(name));
  try {
    return Object.fromEntries(
      present.map(([name, value]) => [name, columns.includes(name) ? JSON.parse(String(value)) : value]),
    );
  } catch (error) {
    throw new FaultError('damaged', String(error));
  }
}

/** What was stored is checked like what was sent: the file may have been damaged or edited since. */
export function checkStored<Value>(schema: v.GenericSchema<unknown, Value>, stored: unknown): Value {
  const checked = v.safeParse(schema, stored, { abortEarly: true });
  if (!checked.success) throw new FaultError('damaged', describeIssues(checked.issues));
  return checked.output;
}
