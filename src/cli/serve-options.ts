import { parseArgs } from 'node:util';
import { isInRange } from '../common/numbers.js';
import { defaultLimits, type Limits } from '../server/limits.js';
import type { ServerOptions } from '../server/server.js';

export const usage = `Usage: match-game serve [options]

Serves the site, and online Battleship and match races.

  --port <number>        Default: PORT, or 8000. 0 takes any free port
  --host <address>       Default: 127.0.0.1, which only this machine can reach
  --database <where>     A file (default: match-game.db), or a postgres:// URL.
                         Also read from MATCH_GAME_DATABASE, to keep a password out of ps
  --origins <list>       The sites whose pages may connect, with commas between. Default: any
  --trust-proxy          Take each caller's address from X-Forwarded-For
  --limit <name=number>  May be repeated. The defaults are:
${Object.entries(defaultLimits)
  .map(([name, value]) => `                           ${name}=${value}`)
  .join('\n')}
  --open                 Open the site in a browser, when run from a terminal
  --help`;

/** The options that a command line asks for, or `null` for help. Throws an error that names a fault. */
export function readServeOptions(
  args: string[],
  env: NodeJS.ProcessEnv,
): (Omit<ServerOptions, 'root' | 'log'> & { opens: boolean }) | null {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: env.PORT || '8000' },
      host: { type: 'string', default: '127.0.0.1' },
      database: { type: 'string', default: env.MATCH_GAME_DATABASE || 'match-game.db' },
      origins: { type: 'string' },
      'trust-proxy': { type: 'boolean' },
      limit: { type: 'string', multiple: true, default: [] },
      open: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return null;
  const port = /^\d+$/.test(values.port) ? Number(values.port) : -1;
  if (!isInRange(port, 0, 65_535))
    throw new Error(`--port "${values.port}" is not a number from 0 to 65535.`);
  // An empty host would mean every interface, and an empty database one that vanishes.
  if (!values.host || !values.database) throw new Error('--host and --database cannot be empty.');
  return {
    opens: values.open === true,
    port,
    host: values.host,
    database: values.database,
    origins: values.origins?.split(',').map(originOf),
    trustsProxy: values['trust-proxy'],
    limits: Object.fromEntries(values.limit.map(limitOf)),
  };
}

function originOf(text: string): string {
  if (/^\s*https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new Error(`--origins "${text}" is not a site's address, such as https://example.com.`);
}

function limitOf(text: string): [keyof Limits, number] {
  const [name = '', value] = text.split('=');
  // Most may become a timer's delay, which holds 31 bits.
  const most = name === 'homeworkMs' ? 2 ** 40 : 2 ** 31 - 1;
  if (Object.hasOwn(defaultLimits, name) && isInRange(Number(value), 1, most))
    return [name as keyof Limits, Number(value)];
  throw new Error(`--limit "${text}" is not a limit's name and a whole number. Try --help.`);
}
