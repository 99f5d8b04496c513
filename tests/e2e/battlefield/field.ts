import type { Page } from '@playwright/test';
import { settled } from '../table.ts';

export const cell = (page: Page, name: string) => page.getByTestId(`cell-${name}`);

/** Clicks the named cells in turn. */
export async function click(page: Page, names: string) {
  for (const name of names.split(' ')) {
    await cell(page, name).click();
    await settled(page);
  }
}

/** `warned` answers the question that an unused attack or the like brings up. */
export async function endTurn(page: Page, { warned = false } = {}) {
  const table = page.getByTestId('table');
  const before = await table.getAttribute('data-position');
  await page.getByTestId('end-turn').click();
  if (warned) await page.getByTestId('confirm').click();
  await table.and(page.locator(`:not([data-position="${before}"])`)).waitFor();
  await settled(page);
}

/** Semicolons part the actions. */
export function record(armyA: string, armyB: string, actions: string, ...headers: string[]) {
  const lines = [
    'Game: battlefield',
    'Rules: 1',
    'Seed: 1',
    `Army-A: ${armyA}`,
    `Army-B: ${armyB}`,
    ...headers,
  ];
  return [...lines, '', ...actions.split(';')].join('\n');
}

const ARMIES = [
  'swordsmen 13, spearmen 20, riders 11, javelineers 16, archers 16',
  'clubmen 27, spearmen 20, riders 11, slingers 26, crossbowmen 16',
] as const;

export const UNPLACED = record(...ARMIES, '');

/** Round 2, with A to act and its spearmen engaged at 34. */
export const SKIRMISH = record(
  ...ARMIES,
  `place 1 30; place 2 33; place 3 13; place 5 42; end; place 1 36; place 2 39; place 3 56; place 4 17; place 5 47; end;
   move 33 34; move 42 43; end; move 36 35; move 35 34; strike 34; move 56 55; move 17 16; move 47 46; shoot 46 43; end`,
);
