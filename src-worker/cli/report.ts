import { RecordError } from '../rules/record-error.ts';
import { UsageError } from './usage-error.ts';

/** A command's result, for programs and for people. */
export interface Report {
  readonly json: object;
  readonly text: string;
}

/** Prints a command's result or its refusal. With `asJson`, standard output gets exactly one JSON value. */
export async function printReport(asJson: boolean, command: () => Promise<Report>): Promise<void> {
  try {
    const report = await command();
    console.log(asJson ? JSON.stringify(report.json) : report.text);
  } catch (error) {
    if (!(error instanceof RecordError || error instanceof UsageError)) throw error;
    const line = error instanceof RecordError ? error.line : null;
    if (asJson) console.log(JSON.stringify({ line, error: error.message }));
    else console.error(line === null ? error.message : `Line ${line}: ${error.message}`);
    process.exitCode = 1;
  }
}
