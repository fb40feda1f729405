import { fileURLToPath } from 'node:url';
import open from 'open';
import { readCommandLine, usage } from './command-line.js';
import { logToConsole as log } from './log.js';
import { startServer } from './server.js';

try {
  const options = readCommandLine(process.argv.slice(2), process.env);
  if (options) {
    const root = fileURLToPath(new URL('../..', import.meta.url));
    const { port, close } = await startServer({ ...options, root, log });
    const stop = (): Promise<void> => close().then(() => log('info', 'stopped'));
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
    const host = options.host.includes(':') ? `[${options.host}]` : options.host;
    const url = `http://${host}:${port}/`;
    log('info', 'listening', { url });
    if (options.opens && process.stdout.isTTY)
      await open(url).catch(() => log('warn', 'no-browser'));
  } else {
    console.log(usage);
  }
} catch (error) {
  console.error(`match-game: ${(error as Error).message || (error as NodeJS.ErrnoException).code}`);
  process.exit(1);
}
