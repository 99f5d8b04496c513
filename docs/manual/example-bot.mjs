// A Battlefield bot. It posts its first squad in its camp, and then stands still.
import { createInterface } from 'node:readline';

const CAMPS = ['30', '39'];

function answer({ record }) {
  const lines = record.split('\n');
  if (!lines.includes('Game: battlefield')) return { error: 'I play only Battlefield.' };

  // Each side ends its placing with "end", and side A places first.
  const ends = lines.filter((line) => line === 'end').length;
  if (ends < CAMPS.length) return { actions: [`place 1 ${CAMPS[ends]}`, 'end'] };
  return { actions: ['end'] };
}

// One line in, one line out, until the input ends.
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify(answer(request)));
}
