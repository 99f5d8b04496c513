// electron-builder's own Linux targets need tools that it downloads, so its folder is packed with `tar` and `dpkg-deb`.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { isOnPath } from '../setup/commands.mjs';
import { FILE_TYPES } from './file-types.ts';

const { name, productName, version, description } = manifest;
const DEBIAN_ARCHITECTURES: Readonly<Record<string, string>> = { x64: 'amd64', arm64: 'arm64' };
/** Debian 13 and Ubuntu 24.04 renamed some of them. */
const LIBRARIES = ['libgtk-3-0t64 | libgtk-3-0', 'libnss3', 'libasound2t64 | libasound2', 'libgbm1'];

function write(path: string, lines: readonly string[]): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${lines.join('\n')}\n`);
}

/** The menu entry, the icons and the file types, laid out as under `/usr/share`. */
function writeDesktopFiles(share: string): void {
  write(join(share, 'applications', manifest.desktopName), [
    '[Desktop Entry]',
    'Type=Application',
    `Name=${productName}`,
    'Comment=Four home-made strategy games',
    'Comment[ru]=Четыре самодельные стратегии',
    `Exec=${name} %F`,
    `Icon=${name}`,
    'Categories=Game;BoardGame;StrategyGame;',
    `MimeType=${FILE_TYPES.map(({ mimeType }) => `${mimeType};`).join('')}`,
    `StartupWMClass=${name}`,
  ]);
  write(join(share, `mime/packages/${name}.xml`), [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">',
    ...FILE_TYPES.flatMap(({ ext, mimeType, en, ru }) => [
      `  <mime-type type="${mimeType}">`,
      `    <comment>${en}</comment>`,
      `    <comment xml:lang="ru">${ru}</comment>`,
      '    <sub-class-of type="text/plain"/>',
      `    <icon name="${name}"/>`,
      `    <glob pattern="*.${ext}"/>`,
      '  </mime-type>',
    ]),
    '</mime-info>',
  ]);
  cpSync('resources/icon.png', join(share, `icons/hicolor/512x512/apps/${name}.png`));
  cpSync('resources/icon.svg', join(share, `icons/hicolor/scalable/apps/${name}.svg`));
}

/** The system's own triggers refresh its menus, icons and file types, so the package needs no scripts. */
function packDebian(folder: string, output: string): string {
  const root = join(output, 'debian');
  const installed = join(root, 'opt', name);
  cpSync(folder, installed, { recursive: true });
  writeDesktopFiles(join(root, 'usr/share'));
  cpSync(join(folder, 'resources/CREDITS.txt'), join(root, `usr/share/doc/${name}/copyright`));
  mkdirSync(join(root, 'usr/bin'));
  symlinkSync(`/opt/${name}/${name}`, join(root, 'usr/bin', name));
  const architecture = DEBIAN_ARCHITECTURES[process.arch];
  write(join(root, 'DEBIAN/control'), [
    `Package: ${name}`,
    `Version: ${version}`,
    `Architecture: ${architecture}`,
    `Maintainer: The ${productName} project`,
    `Installed-Size: ${parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' }))}`,
    `Depends: ${LIBRARIES.join(', ')}`,
    'Recommends: shared-mime-info, desktop-file-utils',
    'Section: games',
    'Priority: optional',
    `Description: ${description}`,
  ]);
  // Whatever the packer's umask was, every user must be able to run it.
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', root]);
  // Where the kernel denies user namespaces, as on Ubuntu 24.04, the sandbox starts through this helper.
  chmodSync(join(installed, 'chrome-sandbox'), 0o4755);
  const path = join(output, `${name}_${version}_${architecture}.deb`);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zzstd', '--build', root, path]);
  rmSync(root, { recursive: true });
  return path;
}

export function packForLinux(output: string): void {
  const stem = `${name}-${version}-linux-${process.arch}`;
  const folder = join(output, stem);
  renameSync(
    join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`),
    folder,
  );
  if (isOnPath('dpkg-deb')) console.log(`Install ${packDebian(folder, output)}`);
  else console.log('There is no dpkg-deb here, so no .deb is made.');
  writeDesktopFiles(join(folder, 'share'));
  cpSync('resources/linux/add-to-menu.sh', join(folder, 'add-to-menu.sh'));
  execFileSync('tar', ['-czf', `${stem}.tar.gz`, stem], { cwd: output });
  console.log(`Run ${join(folder, name)}, or hand on ${folder}.tar.gz`);
}
