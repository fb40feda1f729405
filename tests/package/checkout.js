import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../support/pages.js';
import { scratchFolder } from '../support/scratch.js';

export const git = (cwd, ...args) =>
  execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The project's files by path, as they are now, committed or not. */
export function projectFiles() {
  const paths = git(projectRoot, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    .split('\0')
    .filter((path) => path && existsSync(join(projectRoot, path)));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(projectRoot, path))]));
}

/** A git repository with one commit of these files, for the length of test `t`. */
export function scratchRepository(t, files) {
  const folder = scratchFolder(t, files);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  git(folder, 'init');
  git(folder, 'add', '--all');
  git(folder, ...author, 'commit', '--no-gpg-sign', '--message=Test');
  return folder;
}
