import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '#scripts/setup/build.mjs';
import { root } from '#scripts/setup/commands.mjs';
import { latestBuild } from '#scripts/setup/conda.mjs';
import { stalePackages } from '#scripts/setup/packages.mjs';
import { sandboxCure } from '#scripts/setup/system.mjs';
import lock from '../../package-lock.json' with { type: 'json' };
import { scratchFolder } from '../main/fixtures.ts';

function folderWith(files: Record<string, unknown>) {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const text = typeof contents === 'string' ? contents : JSON.stringify(contents);
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
  return folder;
}

/** Prints what a set-up function returns, in a process that has only `folder` for its programs and cache. */
function setUp(folder: string, module: string, call: string, env = {}) {
  const code = `import { exitWith } from './commands.mjs'; import * as setup from './${module}.mjs';
    await exitWith(async () => (console.log(await setup.${call}), 0));`;
  return spawnSync(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: join(root, 'scripts/setup'),
    env: { PATH: folder, XDG_CACHE_HOME: folder, ...env },
    encoding: 'utf8',
  });
}

describe('packages', () => {
  test('are stale only if absent or of another version', () => {
    const folder = folderWith({
      'package-lock.json': {
        packages: {
          '': { version: '9' },
          'node_modules/same': { version: '1' },
          'node_modules/older': { version: '2' },
          'node_modules/absent': { version: '1' },
          'node_modules/for-windows': { version: '1', optional: true },
        },
      },
      'node_modules/same/package.json': { version: '1' },
      'node_modules/older/package.json': { version: '1' },
      'node_modules/extra/package.json': { version: '1' },
    });
    expect(stalePackages(folder)).toEqual(['node_modules/older', 'node_modules/absent']);
  });

  test('need no compiler: `npm install` drops this mark from the lock file, so put it back (docs/contributing/setup.md)', () => {
    expect(lock.packages['node_modules/better-sqlite3']).toHaveProperty('gypfile', false);
  });

  test('are not imported by the scripts that install them', () => {
    const scripts = readdirSync(join(root, 'scripts'), { recursive: true, encoding: 'utf8' });
    const imports = scripts
      .filter((name) => name.endsWith('.mjs'))
      .flatMap((name) => readFileSync(join(root, 'scripts', name), 'utf8').match(/(?<=from ')[^']+/g) ?? []);
    expect(imports).toContain('node:fs');
    expect(imports.filter((name) => !/^node:|^\.\/.*\.mjs$/.test(name))).toEqual([]);
  });
});

describe.runIf(process.platform === 'linux')('Electron', () => {
  const ensure = (folder: string, env = {}) =>
    setUp(folder, 'electron', `ensureElectron(${JSON.stringify(folder)}, process.execPath)`, env);
  const failingDownload = { 'install.js': 'console.error("TypeError: fetch failed"); process.exit(1)' };

  test('comes from its own download if that works', () => {
    const folder = folderWith({
      'install.js': 'require("fs").writeFileSync(`${__dirname}/path.txt`, "app")',
      'dist/app': '',
    });
    expect(ensure(folder).stdout.trim()).toBe(join(folder, 'dist/app'));
  });

  test('comes from conda-forge otherwise, without pgAdmin, and is then kept', () => {
    const folder = folderWith({
      ...failingDownload,
      'carrier/usr/pgadmin4/bin/pgadmin4': '',
      'carrier/usr/pgadmin4/bin/resources/app/main.js': '',
      mamba: `#!${process.execPath}
        const values = process.argv.slice(2);
        if (values[0] === 'search') console.log('{"result": {"pkgs": [{"build_number": 0, "url": "carrier"}]}}');
        else require('fs').cpSync(__dirname + '/' + values.at(-1), values.at(-2), { recursive: true });`,
    });
    expect(ensure(folder).stdout.trim()).toBe(join(folder, 'electron-runtime/41/electron'));
    expect(readdirSync(join(folder, 'electron-runtime'), { recursive: true }).sort()).toEqual([
      '41',
      '41/electron',
      '41/resources',
    ]);
    expect(ensure(folder)).toMatchObject({ status: 0, stderr: '' });
  });

  test('that cannot be fetched gets each cause and the way out', () => {
    const { status, stdout, stderr } = ensure(folderWith(failingDownload));
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain("Electron's own download failed: TypeError: fetch failed");
    expect(stderr).toContain('none of micromamba, mamba, conda is on PATH');
    expect(stderr).toContain('set FOUR_FRONTS_ELECTRON');
  });

  test('of one’s own is used if it is there, and never silently replaced', () => {
    const folder = folderWith({ mine: '' });
    expect(ensure(folder, { FOUR_FRONTS_ELECTRON: 'mine', INIT_CWD: folder }).stdout.trim()).toBe(
      join(folder, 'mine'),
    );
    expect(ensure(folder, { FOUR_FRONTS_ELECTRON: folder }).stderr).toContain('is not a file');
  });

  test('names the libraries that it lacks', () => {
    const folder = folderWith({ mine: '', ldd: '#!/bin/sh\necho "\tlibnss3.so => not found"' });
    expect(ensure(folder, { FOUR_FRONTS_ELECTRON: join(folder, 'mine') }).stderr).toContain(
      'Electron needs libnss3.so',
    );
  });

  test('says plainly that there is no display', () => {
    expect(setUp(scratchFolder(), 'display', 'requireDisplay()').stderr).toContain('There is no display');
  });

  test('gets the cure where the kernel blocks its sandbox', () => {
    const electron = join(folderWith({ 'chrome-sandbox': '' }), 'electron');
    const ubuntu = (name: string) => (name.includes('apparmor') ? '1' : null);
    expect(sandboxCure(electron, ubuntu)).toMatch(/sudo chmod 4755 '.*chrome-sandbox'/);
    expect(sandboxCure(electron, () => null)).toBeNull();
  });
});

test('the latest build is found in the answer of conda and of mamba', () => {
  const builds = [1, 2, 0].map((number) => ({ build_number: number, url: `build-${number}` }));
  expect(latestBuild(JSON.stringify({ result: { pkgs: builds } }))).toBe('build-2');
  expect(latestBuild(JSON.stringify({ carrier: builds }))).toBe('build-2');
  expect(['', '{"error": "offline"}', '{"result": {"pkgs": []}}'].map(latestBuild)).toEqual([
    null,
    null,
    null,
  ]);
});

test('a build is stale once a source changes, but not a test', () => {
  const folder = folderWith({ 'src-main/saves/games.ts': 'one', 'tests/games.test.ts': 'one' });
  const built = fingerprintOf(folder);
  writeFileSync(join(folder, 'tests/games.test.ts'), 'two');
  expect(fingerprintOf(folder)).toBe(built);
  writeFileSync(join(folder, 'src-main/saves/games.ts'), 'two');
  expect(fingerprintOf(folder)).not.toBe(built);
});
