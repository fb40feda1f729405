import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { isCi } from '../support/ci.js';

const debian = '/usr/lib/postgresql';
const folders = [
  ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : []),
  ...process.env.PATH.split(delimiter),
];
const bin = folders.find((folder) =>
  ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
);

/** A test's `skip` option. CI must not skip. */
export const withoutPostgres = !bin && !isCi && 'PostgreSQL is not installed, so this was skipped';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts a throwaway PostgreSQL on loopback, for the length of test `t`. */
export async function startPostgres(t) {
  const folder = mkdtempSync(join(tmpdir(), 'match-game-'));
  const data = join(folder, 'data');
  chmodSync(folder, 0o777);
  // PostgreSQL refuses to run as root.
  const asUser = process.getuid?.() === 0 ? ['runuser', '-u', 'nobody', '--'] : [];
  const run = (program, ...args) => {
    const [command, ...rest] = [...asUser, join(bin, program), '-D', data, ...args];
    execFileSync(command, rest, { cwd: folder, stdio: 'pipe' });
  };
  const port = await freePort();
  const start = () =>
    run(
      'pg_ctl',
      '-w',
      '-l',
      join(data, 'log'),
      '-o',
      `-h 127.0.0.1 -p ${port} -k ${data}`,
      'start',
    );
  const crash = () => run('pg_ctl', '-m', 'immediate', 'stop');
  run('initdb', '-A', 'trust', '-U', 'games', '-E', 'UTF8', '--no-locale', '--no-sync');
  start();
  t.after(() => {
    if (existsSync(join(data, 'postmaster.pid'))) crash();
    rmSync(folder, { recursive: true });
  });
  return { database: `postgres://games@127.0.0.1:${port}/postgres`, start, crash };
}
