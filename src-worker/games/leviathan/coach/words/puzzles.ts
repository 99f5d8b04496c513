import type { Phrase } from '#worker/core/phrase.ts';
import { materials } from './grammar.ts';

export const shortfalls = {
  protect: { en: 'That loses {victim}.', ru: 'Так гибнет {victim}.' },
  destroy: {
    en: 'That destroys {done} of the {count} spawn.',
    ru: 'Так уничтожено порождений: {done} из {count}.',
  },
  materials: {
    en: `That makes {done} of the ${materials('count').en}.`,
    ru: 'Так произведено материалов: {done} из {count}.',
  },
} satisfies Record<string, Phrase>;
