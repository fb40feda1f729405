// Runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2] ?? '.';
const readJson = (path) => JSON.parse(readFileSync(join(folder, path), 'utf8'));

function isInstalled([path, { version, optional }]) {
  if (!path || optional) return true;
  const manifest = join(path, 'package.json');
  return existsSync(join(folder, manifest)) && readJson(manifest).version === version;
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    cwd: folder,
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
