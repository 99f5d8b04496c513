import { createSubscriber } from 'svelte/reactivity';
import type { Calls, Fault, Reply } from '#worker/protocol/bridge.ts';

export class BridgeError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.detail);
    this.fault = fault;
  }
}

let announceChange = (): void => {};

/** Has the calling effect or `{#await}` run again after each `changeLibrary`. */
export const followLibrary = createSubscriber((update) => void (announceChange = update));

/** Waits for a renaming, deletion, restoring or import, then has every screen show it. */
export async function changeLibrary<Value>(change: Promise<Value>): Promise<Value> {
  const value = await change;
  announceChange();
  return value;
}

/**
 * Calls the main process. Rejects with a BridgeError. The values must be plain data, not `$state` proxies.
 * Asking for a list follows the library.
 */
export async function ask<Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  if (name.startsWith('list')) followLibrary();
  const call = window.fourFronts[name] as (...values: unknown[]) => Promise<Reply<ReturnType<Calls[Name]>>>;
  const reply = await call(...values);
  if ('fault' in reply) throw new BridgeError(reply.fault);
  return reply.value;
}
