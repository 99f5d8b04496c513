import { expect, test } from './app.ts';

test('the page is 1280×720 and reaches the saves @platform', async ({ app }) => {
  expect(await app.page.evaluate(() => [innerWidth, innerHeight])).toEqual([1280, 720]);
  const document = { kind: 'note', key: 'one', version: 1, body: ['ё'] };
  expect(await app.page.evaluate((note) => window.fourFronts.writeDocument(note), document)).toEqual({
    value: null,
  });
  await app.kill();
  await app.start();
  expect(await app.page.evaluate(() => window.fourFronts.listDocuments('note'))).toEqual({
    value: [document],
  });
  await app.restart();
  expect(await app.page.evaluate(() => [innerWidth, innerHeight])).toEqual([1280, 720]);
  expect(await app.page.evaluate(() => window.fourFronts.listBackups())).toMatchObject({
    value: [{ games: 0 }],
  });
});
