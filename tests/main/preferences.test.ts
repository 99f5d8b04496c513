import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SettingsFile } from '#main/settings.ts';
import { placeWindow } from '#main/window/placement.ts';
import { scratchFolder } from './fixtures.ts';

describe('settings', () => {
  test.each([
    [['ru-RU', 'en-US'], 'ru'],
    [['en-GB', 'ru'], 'en'],
    [['uk-UA', 'ru'], 'ru'],
    [['rue', 'de'], 'en'],
    [[], 'en'],
  ])('follow a system that speaks %j', (system, language) => {
    expect(new SettingsFile(scratchFolder(), system).current.language).toBe(language);
  });

  test('last through a restart', () => {
    const folder = scratchFolder();
    const file = new SettingsFile(folder, ['ru']);
    file.write({ ...file.current, language: 'en', workers: 3 });
    expect(new SettingsFile(folder, ['ru']).current).toMatchObject({ language: 'en', workers: 3 });
  });

  test.each([
    ['{"theme": "light", "speed": 99}', 'light'],
    ['{"theme": "li', 'system'],
    ['null', 'system'],
  ])('keep what is valid of %s', (text, theme) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'settings.json'), text);
    expect(new SettingsFile(folder, []).current).toMatchObject({ theme, speed: 1 });
  });
});

describe('the window', () => {
  const frame = { width: 0, height: 30 };
  const desk = { x: 0, y: 0, width: 1920, height: 1080 };
  const left = { x: -1920, y: 0, width: 1920, height: 1080 };
  const last = { x: -1800, y: 40, width: 1500, height: 900, maximized: true };

  test('first opens in the middle of the screen', () => {
    expect(placeWindow({}, [desk], frame)).toMatchObject({ x: 240, y: 120, width: 1440, height: 810 });
  });

  test('opens where it was, unless that screen is gone', () => {
    expect(placeWindow(last, [desk, left], frame)).toMatchObject(last);
    expect(placeWindow(last, [desk], frame)).toMatchObject({ x: 210, y: 75, width: 1500, height: 900 });
  });

  test('is at least 1280×720 where the screen allows', () => {
    const tiny = { ...last, x: 0, width: 10, height: 10 };
    expect(placeWindow(tiny, [desk], frame)).toMatchObject({ width: 1280, height: 720 });
    expect(placeWindow(tiny, [{ ...desk, width: 1366, height: 728 }], frame)).toMatchObject({
      y: 0,
      height: 698,
      smallest: { width: 1280, height: 698 },
    });
  });
});
