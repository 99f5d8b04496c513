import type { Fault } from '#worker/protocol/bridge.ts';

/** A failure whose kind is known where it is thrown. */
export class FaultError extends Error {
  readonly kind: Fault['kind'];

  constructor(kind: Fault['kind'], detail: string) {
    super(detail);
    this.kind = kind;
  }
}

const kindsByCode: readonly (readonly [RegExp, Fault['kind']])[] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|EFBIG)$/, 'disk-full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'read-only'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'damaged'],
  [/^ENOENT$/, 'missing'],
  [/^SQLITE_TOOBIG$/, 'too-large'],
];

/** Sorts whatever SQLite, the file system or our own code threw into a kind that the window can word. */
export function faultOf(error: unknown): Fault {
  if (error instanceof FaultError) return { kind: error.kind, detail: error.message };
  if (!(error instanceof Error)) return { kind: 'failed', detail: String(error) };
  const code = 'code' in error ? String(error.code) : '';
  const kind = kindsByCode.find(([pattern]) => pattern.test(code))?.[1] ?? 'failed';
  return { kind, detail: error.message };
}
