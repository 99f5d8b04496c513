import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './commands.mjs';

/**
 * To prepare a git URL, npm runs a second npm in a temporary clone. Under `--global` that one links the clone
 * into the global folder, the first then unpacks through the link, and the package is deleted with the clone.
 * This puts an empty folder in the link's place, after the second npm has ended and before the first unpacks.
 * What the first had put there by then is lost, which is why the package bundles its one dependency.
 * @returns {void}
 */
export function replaceLinkToClone() {
  const {
    npm_config_global_prefix: prefix,
    npm_package_name: name,
    _PACOTE_NO_PREPARE_: isSecondNpm,
  } = process.env;
  if (!prefix || !name || isSecondNpm || !/_cacache.tmp.git-clone/.test(root)) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
