let low = 0;
let high = 0;

function mix(value: number): void {
  low = Math.imul(low ^ value, 0x9e3779b1);
  low ^= low >>> 15;
  high = Math.imul(high ^ low, 0x85ebca6b) + 1;
}

function mixPart(part: unknown, other: unknown): void {
  if (typeof part === 'number') mix(part);
  else if (typeof part === 'boolean') mix(Number(part));
  else if (typeof part === 'string') for (const letter of part) mix(letter.charCodeAt(0));
  else if (ArrayBuffer.isView(part)) {
    const numbers = part as Int16Array;
    for (let index = 0; index < numbers.length; index++) mix(numbers[index]);
  } else if (part && part !== other) {
    const [fields, others] = [part, other] as Record<string, unknown>[];
    for (const name in fields) mixPart(fields[name], others[name]);
  }
}

/**
 * A 53-bit hash of a state that holds whole numbers. `other` is a second state of the same game: the objects that
 * the two share, such as the set-up, never change and are left out.
 */
export function fingerprintOf<State>(state: State, other: State): number {
  low = high = 1;
  mixPart(state, other);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
