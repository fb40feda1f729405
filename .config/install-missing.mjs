// Runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The npm settings that say how to reach packages, as npm spells them in the environment. */
const accessSettings = [
  /^(.+:)?registry$|^replace_registry_host$/,
  /^\/\/|^_auth|^(ca|cafile|cert|key|strict_ssl)$/,
  /^(https_|no)?proxy$|^fetch_|^(maxsockets|local_address)$/,
  /^cache$|^(prefer_)?(offline|online)$/,
  /^(user|global)config$/,
];

/** Flags outrank a user's .npmrc, which could also leave packages out or send them elsewhere. */
const INSTALL = `npm ci --ignore-scripts --no-global --location=project --no-dry-run --no-workspaces
  --include=dev --include=optional --include=peer --bin-links --no-audit --no-fund`.replace(
  /\s+/g,
  ' ',
);

const folder = process.argv[2] ?? '.';
const readJson = (path) => JSON.parse(readFileSync(join(folder, path), 'utf8'));

function isInstalled([path, { version, optional }]) {
  if (!path || optional) return true;
  const manifest = join(path, 'package.json');
  return existsSync(join(folder, manifest)) && readJson(manifest).version === version;
}

/** npm hands its settings to scripts, but the rest were meant for the command that the user ran. */
function isPassedOn([variable]) {
  const setting = variable.toLowerCase().match(/^npm_config_(.+)/)?.[1];
  return !setting || accessSettings.some((pattern) => pattern.test(setting.replaceAll('-', '_')));
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  // All on stderr, because programs read what `npm pack` prints on stdout.
  console.error('Installing dependencies…');
  const { status } = spawnSync(INSTALL, {
    cwd: folder,
    env: Object.fromEntries(Object.entries(process.env).filter(isPassedOn)),
    shell: true,
    stdio: ['inherit', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
