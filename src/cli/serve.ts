import { fileURLToPath } from 'node:url';
import open from 'open';
import { logToConsole as log } from '../server/log.js';
import { startServer } from '../server/server.js';
import { readServeOptions, usage } from './serve-options.js';

export { usage };

export async function run(args: string[], root: URL): Promise<void> {
  const options = readServeOptions(args, process.env);
  if (!options) return console.log(usage);
  const { port, close } = await startServer({ ...options, root: fileURLToPath(root), log });
  const stop = (): Promise<void> => close().then(() => log('info', 'stopped'));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  const host = options.host.includes(':') ? `[${options.host}]` : options.host;
  const url = `http://${host}:${port}/`;
  log('info', 'listening', { url });
  if (options.opens && process.stdout.isTTY) await open(url).catch(() => log('warn', 'no-browser'));
}
