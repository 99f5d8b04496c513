import { RecordError } from '#worker/core/record-error.ts';
import { withFiles } from './files.ts';
import { UsageError } from './usage-error.ts';

/** A command's result, for programs and for people. */
export interface Report {
  readonly json: object;
  readonly text: string;
}

/** Throws a UsageError if standard output does not take it, which `console.log` would hide. */
export function printLine(text: string): Promise<void> {
  return withFiles(
    'write to standard output',
    () =>
      new Promise((resolve, reject) => {
        process.stdout.once('error', reject).write(`${text}\n`, (error) => {
          if (error) return reject(error);
          process.stdout.off('error', reject);
          resolve();
        });
      }),
  );
}

/** Any other error is a fault of ours, and its stack is shown. */
const isExpected = (error: unknown): boolean => error instanceof RecordError || error instanceof UsageError;
const lineOf = (error: unknown): number | null => (error instanceof RecordError ? error.line : null);
const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function describeError(error: unknown): string {
  const line = lineOf(error);
  return line === null ? messageOf(error) : `Line ${line}: ${messageOf(error)}`;
}

/**
 * Prints a command's result or its failure. With `asJson`, standard output gets exactly one JSON value.
 * A command that returns null has printed for itself.
 */
export async function printReport(asJson: boolean, command: () => Promise<Report | null>): Promise<void> {
  const complain = (error: unknown): void => {
    console.error(isExpected(error) ? describeError(error) : error);
    process.exitCode = 1;
  };
  try {
    const report = await command();
    if (report) await printLine(asJson ? JSON.stringify(report.json) : report.text).catch(complain);
  } catch (error) {
    process.exitCode = 1;
    if (!asJson || !isExpected(error)) complain(error);
    if (asJson)
      await printLine(JSON.stringify({ line: lineOf(error), error: messageOf(error) })).catch(complain);
  }
}
