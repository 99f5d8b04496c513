import * as v from 'valibot';
import type { Calls, Reply } from '#worker/protocol/bridge.ts';
import { FaultError, faultOf } from '../fault.ts';
import { checkLimits } from '../limits.ts';
import { callSchemas, describeIssues } from './schemas.ts';

/** A call that always answers null is served by a function that returns nothing. */
type Result<Value> = [Value] extends [null] ? unknown : Value | Promise<Value>;

export type Handlers = {
  [Name in keyof Calls]: (...values: Parameters<Calls[Name]>) => Result<ReturnType<Calls[Name]>>;
};

function isCallName(name: unknown): name is keyof Calls {
  return typeof name === 'string' && Object.hasOwn(callSchemas, name);
}

function handle<Name extends keyof Calls>(handlers: Handlers, name: Name, values: unknown): unknown {
  checkLimits(values);
  const checked = v.safeParse(callSchemas[name], values, { abortEarly: true });
  if (!checked.success) throw new FaultError('invalid', `${name}: ${describeIssues(checked.issues)}`);
  return handlers[name](...checked.output);
}

/** Checks one call from the window and runs it. Never rejects, whatever it is given. */
export async function dispatch(handlers: Handlers, name: unknown, values: unknown): Promise<Reply<unknown>> {
  try {
    if (!isCallName(name)) throw new FaultError('invalid', 'There is no such call.');
    return { value: (await handle(handlers, name, values)) ?? null };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}
