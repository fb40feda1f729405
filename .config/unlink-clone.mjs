// To prepare a package from git, npm runs `npm install` in a temporary clone. Under
// `npm install -g` that inherits `global`, and so links the clone into the global folder. npm would
// then unpack the package through the link and delete the clone, which leaves a dead command.
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_: isTemporaryClone, npm_config_global_prefix: prefix } = process.env;

// A link that `npm link` or `npm install -g .` makes to a lasting checkout is wanted.
if (isTemporaryClone && prefix) {
  const { name } = JSON.parse(readFileSync('package.json', 'utf8'));
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && existsSync(place) && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
