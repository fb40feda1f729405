import { createReadStream } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';

const fileFaults: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Stops one byte past the limit, which is enough to be refused. */
export function bytesOf(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit })).catch((error) => {
    throw fileError('read', path, error);
  });
}

/** By way of another name, so that a full disk leaves an older file as it was. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  const partial = `${path}.${process.pid}.part`;
  try {
    await writeFile(partial, content);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw fileError('write', path, error as NodeJS.ErrnoException);
  }
}

function fileError(
  verb: string,
  path: string,
  { code = '', message }: NodeJS.ErrnoException,
): Error {
  return new Error(`Can't ${verb} ${path}: ${fileFaults[code] ?? message}.`);
}
