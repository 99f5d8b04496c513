import type { Page } from '@playwright/test';
import type { Calls, Reply } from '#worker/protocol/bridge.ts';

/** Makes a call as the page would, and returns its value. Throws its fault. */
export async function call<Name extends keyof Calls>(
  page: Page,
  name: Name,
  ...values: Parameters<Calls[Name]>
) {
  const reply: Reply<ReturnType<Calls[Name]>> = await page.evaluate(
    ({ name, values }) => Reflect.apply(Reflect.get(window.fourFronts, name), null, values),
    { name: name as string, values: values as unknown[] },
  );
  if ('fault' in reply) throw new Error(`${reply.fault.kind}: ${reply.fault.detail}`);
  return reply.value;
}
