import type { Calls, Fault, Reply } from '../../src-main/bridge.ts';

export class BridgeError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.detail);
    this.fault = fault;
  }
}

/** Calls the main process. Rejects with a BridgeError. The values must be plain data, not `$state` proxies. */
export async function ask<Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  const call = window.fourFronts[name] as (...values: unknown[]) => Promise<Reply<ReturnType<Calls[Name]>>>;
  const reply = await call(...values);
  if ('fault' in reply) throw new BridgeError(reply.fault);
  return reply.value;
}
