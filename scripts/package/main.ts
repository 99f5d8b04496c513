// Packages the built app for this system, around the Electron that set-up found.
import { build, type Configuration } from 'electron-builder';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { CREDITS_FILE } from '../credits.ts';
import { FILE_TYPES } from './file-types.ts';
import { packForLinux } from './linux.ts';

const OUTPUT = 'dist';
const electron = process.env.ELECTRON_EXEC_PATH ?? '';
// On macOS the program is deep inside Electron.app, and the folder that holds that is wanted.
const electronDist = dirname(electron.replace(/\.app\/Contents\/MacOS\/[^/]+$/, '.app'));

function electronVersion(): string {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return execFileSync(electron, ['--print', 'process.versions.electron'], { env, encoding: 'utf8' }).trim();
}

/** Returns the path of one file with every licence but Electron's and Chromium's, which come with them. */
function gatherCredits(): string {
  const path = join(OUTPUT, 'CREDITS.txt');
  const bundled = ['renderer', 'main'].map((part) => readFileSync(join('out', part, CREDITS_FILE), 'utf8'));
  const unbundled = Object.keys(manifest.dependencies).map(
    (name) => `## ${name}\n\n${readFileSync(join('node_modules', name, 'LICENSE'), 'utf8')}`,
  );
  writeFileSync(path, [...bundled, ...unbundled].join('\n'));
  return path;
}

function configuration(): Configuration {
  return {
    appId: 'app.four-fronts',
    directories: { output: OUTPUT },
    icon: 'resources/icon.png',
    files: [
      'out/{main,preload,renderer}/**',
      'resources/icon.png',
      '!node_modules/node-addon-api',
      '!node_modules/better-sqlite3/{deps,src,build}',
      `!node_modules/better-sqlite3/prebuilds/!(${process.platform}-${process.arch}.node)`,
    ],
    extraResources: [
      { from: gatherCredits(), to: 'CREDITS.txt' },
      { from: 'resources/icon.png', to: 'icon.png' },
    ],
    electronDist,
    electronVersion: electronVersion(),
    electronLanguages: ['en', 'en-US', 'ru'],
    // better-sqlite3 ships Node-API builds, which suit any Electron.
    npmRebuild: false,
    // The inspector's fuse stays on, since the packaged app is tested through it.
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      grantFileProtocolExtraPrivileges: false,
      onlyLoadAppFromAsar: true,
      resetAdHocDarwinSignature: true,
    },
    publish: null,
    fileAssociations: FILE_TYPES.map(({ ext, name, en }) => ({ ext, name, description: en, role: 'Viewer' })),
    linux: { target: 'dir', executableName: manifest.name, category: 'Game' },
    win: { target: 'nsis' },
    // electron-builder registers file types only for all users.
    nsis: { perMachine: true },
    mac: {
      target: 'dmg',
      category: 'public.app-category.board-games',
      // These lie beside Electron.app, and only the app itself is copied.
      extraResources: [
        { from: join(electronDist, 'LICENSE'), to: 'LICENSE.electron.txt' },
        { from: join(electronDist, 'LICENSES.chromium.html'), to: 'LICENSES.chromium.html' },
      ],
    },
  };
}

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT);
await build({ config: configuration(), publish: 'never' });
if (process.platform === 'linux') packForLinux(OUTPUT);
