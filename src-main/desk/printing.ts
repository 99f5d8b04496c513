import type { WebContents } from 'electron';
import { writeFile } from 'node:fs/promises';
import { FaultError } from '../fault.ts';

const PAPER = { pageSize: 'A4', printBackground: true } as const;

/** Opens the system's print dialog for the page on show. Cancelling it is no failure. */
export function printPage(page: WebContents): Promise<void> {
  return new Promise((resolve, reject) => {
    page.print(PAPER, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) resolve();
      else reject(new FaultError('failed', reason));
    });
  });
}

export async function writePdf(page: WebContents, path: string): Promise<void> {
  await writeFile(path, await page.printToPDF({ ...PAPER, generateTaggedPDF: true }), { flush: true });
}
