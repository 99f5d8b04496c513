import type { Page } from '@playwright/test';
import { expect } from '../app.ts';
import { settled } from '../table.ts';

/** A record with these actions, which are separated by commas or line breaks. */
export function recordOf(actions: string, headers = 'Size: 9') {
  return `Game: leviathan\nRules: 1\nSeed: 7\n${headers}\n\n${actions.replaceAll(',', '\n')}\n`;
}

/** Leviathan's playing screen. */
export class Colony {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  cell(name: string) {
    return this.page.getByTestId(`cell-${name}`);
  }

  get preview() {
    return this.page.getByTestId('preview');
  }

  async click(...cells: string[]) {
    for (const name of cells) {
      await this.cell(name).click();
      await settled(this.page);
    }
  }

  async press(testId: string) {
    await this.page.getByTestId(testId).click();
    await settled(this.page);
  }

  async build(building: string, cell: string) {
    await this.press(`build-${building}`);
    await this.click(cell);
  }

  async expectStock(stock: { energy?: number; materials?: number; builds?: number }) {
    for (const [resource, amount] of Object.entries(stock)) {
      await expect(this.page.getByTestId(resource)).toHaveText(String(amount));
    }
  }
}
