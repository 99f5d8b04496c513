import { expect, test } from 'vitest';
import { createLedger, withEntry, type SupplyLedger } from '#worker/games/steam-diesel/referee/ledger.ts';
import { KeptGame } from '#renderer/games/steam-diesel/referee/phone/kept-game.svelte.ts';
import { CARRIED_TAG, withGame } from '#renderer/games/steam-diesel/referee/phone/page-file.ts';
import { gameIn, textOf } from '#renderer/games/steam-diesel/referee/phone/stored-text.ts';

const KEY = 'four-fronts.ledger';

const gameOf = (name: string) => ({
  key: 'phone',
  title: name,
  createdAt: 0,
  book: createLedger([name, 'Boris'], '36x64'),
});
const endTurn = (ledger: SupplyLedger) => withEntry(ledger, { kind: 'end' });

function browser(stored?: string) {
  const items = new Map(stored === undefined ? [] : [[KEY, stored]]);
  const store = {
    isFull: false,
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, text: string) {
      if (store.isFull) throw new Error('QuotaExceededError');
      items.set(key, text);
    },
  };
  return { items, store, openTab: () => new KeptGame(() => store) };
}

test('with storage denied the game goes on under a warning', () => {
  const tab = new KeptGame(() => {
    throw new Error('SecurityError');
  });
  expect(tab.trouble?.kind).toBe('refused');
  tab.start(gameOf('Ann'));
  tab.change(endTurn);
  expect([tab.game?.book.cursor, tab.trouble?.kind, tab.hasUnsaved]).toEqual([1, 'refused', true]);
});

test('what a full store refused is stored with the next entry', () => {
  const { store, openTab } = browser(textOf(gameOf('Ann')));
  const tab = openTab();
  store.isFull = true;
  tab.change(endTurn);
  expect(tab.trouble?.kind).toBe('refused');
  store.isFull = false;
  tab.change(endTurn);
  expect([tab.trouble, openTab().game?.book.cursor]).toEqual([null, 2]);
});

test.each([
  ['cut short', textOf(gameOf('Ann')).slice(0, 50)],
  ['not a document', 'null'],
  ['out of range', textOf(gameOf('Ann')).replace('"cursor":0', '"cursor":9')],
  ['newer', textOf(gameOf('Ann')).replace('"version":1', '"version":2')],
])('a stored game that is %s is reported, and outlasts a new game', (_, text) => {
  const { items, store, openTab } = browser(text);
  const tab = openTab();
  expect([tab.game, tab.trouble]).toMatchObject([null, { kind: 'unreadable', text }]);
  store.isFull = true;
  tab.start(gameOf('Vera'));
  expect([...items.values()]).toEqual([text]);
  store.isFull = false;
  tab.save();
  expect([...items.values()]).toEqual([textOf(gameOf('Vera')), text]);
});

test('a tab follows another, and drops an entry made on stale books', () => {
  const { openTab } = browser(textOf(gameOf('Ann')));
  const [one, other] = [openTab(), openTab()];
  one.change(endTurn);
  other.follow();
  expect([other.game, other.trouble?.kind]).toEqual([one.game, 'followed']);
  one.change(endTurn);
  other.change(endTurn);
  expect([other.game, other.trouble?.kind, openTab().game]).toEqual([one.game, 'overtaken', one.game]);
});

test.each([
  ['overwrite', 'Ann'],
  ['takeStored', 'Vera'],
] as const)('unsaved entries and another tab’s game both wait for the choice to %s', (choice, title) => {
  const { store, openTab } = browser(textOf(gameOf('Ann')));
  const [one, other] = [openTab(), openTab()];
  store.isFull = true;
  one.change(endTurn);
  store.isFull = false;
  other.start(gameOf('Vera'));
  one.change(endTurn);
  expect([one.trouble?.kind, one.game?.book.cursor, openTab().game?.title]).toEqual(['conflict', 2, 'Vera']);
  one[choice]();
  expect([one.trouble, one.game?.title, openTab().game?.title]).toEqual([null, title, title]);
});

test('a name that looks like markup is carried in the page as text', () => {
  const game = gameOf("</script><!-- $& $'");
  const json = withGame(`${CARRIED_TAG}</script>`, textOf(game)).slice(CARRIED_TAG.length).split('<')[0];
  expect(gameIn(json)).toEqual(game);
});
