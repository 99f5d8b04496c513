import type { Phrase } from '#worker/core/phrase.ts';
import type { CellState } from '../board/grid/cell-states.ts';

export const stateNames: Readonly<Record<CellState, Phrase>> = {
  hit: { en: 'hit', ru: 'попадание' },
  miss: { en: 'miss', ru: 'мимо' },
  found: { en: 'known to be occupied', ru: 'занята по данным разведки' },
  empty: { en: 'known to be empty', ru: 'пуста по данным радара' },
  asked: { en: 'awaiting the radar', ru: 'ждёт ответа радара' },
  object: { en: 'object', ru: 'объект' },
  ruledOut: { en: 'must be empty', ru: 'объекта быть не может' },
  unknown: { en: 'not fired at', ru: 'не обстреляна' },
};

export const gridWords = {
  editor: { en: 'Your layout', ru: 'Ваша расстановка' },
  object: {
    en: 'Object of {size} cells, {name}{touching, select, true {, touching another} other {}}',
    ru: 'Объект из {size} клеток, {name}{touching, select, true {, касается другого} other {}}',
  },
  rotate: { en: 'Rotate', ru: 'Повернуть' },
  shuffle: { en: 'At random', ru: 'Случайно' },
  move: { en: 'Move the chosen object', ru: 'Сдвинуть выбранный объект' },
  touching: {
    en: 'The striped objects touch. Leave an empty cell between them, at corners too.',
    ru: 'Заштрихованные объекты соприкасаются. Оставьте между ними пустую клетку, в том числе по углам.',
  },
  howTo: {
    en: 'Drag an object to move it. Double-click or right-click to rotate it.',
    ru: 'Перетаскивайте объекты мышью. Двойной или правый щелчок поворачивает объект.',
  },
} satisfies Record<string, Phrase>;
