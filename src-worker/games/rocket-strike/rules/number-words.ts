// Parts of ICU messages, so that a phrase reads as prose whatever number a ruleset gives it.

/** From one to nine. The Russian forms are named by gender and case. */
const NUMERALS = {
  en: 'one two three four five six seven eight nine',
  enCapital: 'One Two Three Four Five Six Seven Eight Nine',
  masculine: 'один два три четыре пять шесть семь восемь девять',
  feminine: 'одна две три четыре пять шесть семь восемь девять',
  feminineAccusative: 'одну две три четыре пять шесть семь восемь девять',
  feminineGenitive: 'одной двух трёх четырёх пяти шести семи восьми девяти',
};

/** The blank as a word. */
export function spelt(blank: string, form: keyof typeof NUMERALS = 'en'): string {
  const cases = NUMERALS[form].split(' ').map((word, index) => `=${index + 1} {${word}}`);
  return `{${blank}, plural, ${cases.join(' ')} other {#}}`;
}

/** The words that agree with the blank. Russian has a third form, for two to four. */
export function agreeing(blank: string, one: string, many: string, few = many): string {
  return `{${blank}, plural, one {${one}} few {${few}} other {${many}}}`;
}

export const pointsEn = (blank: string): string => agreeing(blank, '# point', '# points');
export const pointsRu = (blank: string): string => agreeing(blank, '# очко', '# очков', '# очка');

/** How many objects a side hides, such as “шесть объектов”. */
export const OBJECTS_RU = `${spelt('objects', 'masculine')} ${agreeing('objects', 'объект', 'объектов', 'объекта')}`;

/** How many there are of each size. */
export const OBJECT_COUNTS = {
  en: `${spelt('longObjects')} of 4 cells, ${spelt('mediumObjects')} of 3 and ${spelt('shortObjects')} of 2`,
  ru: `${spelt('longObjects', 'masculine')} из 4 клеток, ${spelt('mediumObjects', 'masculine')} из 3 и ${spelt('shortObjects', 'masculine')} из 2`,
};
