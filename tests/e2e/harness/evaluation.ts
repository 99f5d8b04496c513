import type { ElectronApplication } from '@playwright/test';

/**
 * Makes `evaluate` run each function in a task of its own. The inspector otherwise runs it in the middle of
 * whatever the main process is doing, and the answer, left waiting for a microtask, may be garbage collected.
 */
export function evaluateBetweenTasks(electron: ElectronApplication) {
  for (const method of ['evaluate', 'evaluateHandle'] as const) {
    const evaluate = electron[method].bind(electron) as (work: unknown, value: unknown) => unknown;
    const deferring = (work: unknown, value: unknown) =>
      evaluate(
        new Function(
          '...values',
          `return new Promise((next) => setImmediate(next)).then(() => (${work})(...values));`,
        ),
        value,
      );
    Object.assign(electron, { [method]: deferring });
  }
}
