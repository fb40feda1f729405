import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import open from 'open';
import { logToConsole as log } from '../server/log.js';
import { startServer } from '../server/server.js';
import { readServeOptions, usage } from './serve-options.js';

export { usage };

export async function run(args: string[], root: URL): Promise<void> {
  const options = readServeOptions(args, process.env);
  if (!options) return console.log(usage);
  // On a machine with plenty of memory, V8 would let garbage grow to three times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  const { url, networkUrls, close } = await startServer({
    ...options,
    root: fileURLToPath(root),
    log,
  });
  const stop = (): Promise<void> => close().then(() => log('info', 'stopped'));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  log('info', 'listening', { url, networkUrls });
  // The log is for programs. This is for whoever must pass the address on.
  if (options.opens) console.error(`The site is at ${url}`);
  if (networkUrls.length)
    console.error(`Pupils and friends on your network can open ${networkUrls.join(' or ')}`);
  if (options.opens && process.stdout.isTTY) await open(url).catch(() => log('warn', 'no-browser'));
}
