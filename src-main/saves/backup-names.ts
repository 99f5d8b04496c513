import type { BackupReason } from '#worker/protocol/bridge.ts';

export const DAY_MS = 24 * 60 * 60_000;

const NEWEST_KEPT = 5;
const DAILY_KEPT = 7;
const DAYS_KEPT_FOR_A_REASON = 30;
/** Format 1's backups have only the time. */
const PATTERN =
  /^saves-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3})Z(?:-n(\d+)-d(\d+)(?:-(restore|import|migration|recovery))?)?\.db$/;

/** What a backup's file name tells. The clock can jump, so order and age are counted beside it. */
export interface BackupName {
  readonly name: string;
  readonly madeAt: number;
  readonly serial: number;
  /** Goes up by one whenever a backup has another date than the one before it. */
  readonly dayOfUse: number;
  readonly reason: BackupReason | null;
}

/** A time as part of a file name. */
export function timeStamp(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '-');
}

function isSameDate(one: number, other: number): boolean {
  return Math.floor(one / DAY_MS) === Math.floor(other / DAY_MS);
}

/** The backups among some files, the newest first. */
export function parseNames(files: readonly string[]): BackupName[] {
  return files
    .flatMap((name): BackupName[] => {
      const [, date, hours, minutes, seconds, serial = 0, day = 0, reason = null] = PATTERN.exec(name) ?? [];
      const madeAt = Date.parse(`${date}T${hours}:${minutes}:${seconds}Z`);
      const counts = { serial: Number(serial), dayOfUse: Number(day) };
      return Number.isNaN(madeAt) ? [] : [{ name, madeAt, ...counts, reason: reason as BackupReason | null }];
    })
    .sort((one, other) => other.serial - one.serial || other.madeAt - one.madeAt);
}

/** The name of a backup that comes after `newest`. */
export function nameAfter(
  newest: BackupName | undefined,
  madeAt: number,
  reason: BackupReason | null,
): string {
  const serial = (newest?.serial ?? 0) + 1;
  const day = newest ? newest.dayOfUse + Number(!isSameDate(newest.madeAt, madeAt)) : 0;
  return `saves-${timeStamp(madeAt)}-n${serial}-d${day}${reason ? `-${reason}` : ''}.db`;
}

/** Those of `backups`, the newest first, that need not be kept any longer. */
export function outdated(backups: readonly BackupName[]): BackupName[] {
  const [newest] = backups;
  const regular = backups.filter(({ reason }) => reason === null);
  const lastOfEachDay = regular.filter(
    ({ madeAt }, index) => index === 0 || !isSameDate(madeAt, regular[index - 1].madeAt),
  );
  const kept = new Set([...regular.slice(0, NEWEST_KEPT), ...lastOfEachDay.slice(0, DAILY_KEPT)]);
  const daysOld = ({ dayOfUse, madeAt }: BackupName): number =>
    Math.min(newest.dayOfUse - dayOfUse, Math.abs(newest.madeAt - madeAt) / DAY_MS);
  return backups.filter((backup) =>
    backup.reason === null ? !kept.has(backup) : daysOld(backup) > DAYS_KEPT_FOR_A_REASON,
  );
}
