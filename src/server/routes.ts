import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { etag } from 'hono/etag';
import { GameError } from '../common/game-error.js';
import { isInRange } from '../common/numbers.js';
import { checkCaller, problemOf, type ServerContext } from './context.js';
import { checked, jsonOf, playerRequest, roomRequest } from './messages.js';
import { claimName, playerFor } from './players.js';

const statuses: Record<string, 401 | 403 | 409 | 413 | 429 | 503> = {
  'bad-token': 401,
  'origin-refused': 403,
  'name-taken': 409,
  'too-large': 413,
  'too-fast': 429,
  'server-full': 503,
  unavailable: 503,
};

/** Or a browser would mix an updated page with scripts from its cache. */
const alwaysRevalidate: MiddlewareHandler = (c, next) => {
  c.header('cache-control', 'no-cache');
  return next();
};

/** `root` is the package's folder, of which only the site's own files are served. */
export function routesFor(context: ServerContext, root: string): Hono<{ Bindings: HttpBindings }> {
  const { store, rooms, limits, log } = context;
  const app = new Hono<{ Bindings: HttpBindings }>();
  const tooLarge = (): never => {
    throw new GameError('too-large', `A request may have at most ${limits.messageBytes} bytes.`);
  };

  // Any page may read a refusal, so that it can show why. `checkCaller` does the refusing.
  app.use(
    '/api/*',
    cors(),
    (c, next) => {
      checkCaller(c.env.incoming, context);
      return next();
    },
    bodyLimit({ maxSize: limits.messageBytes, onError: tooLarge }),
  );

  app.post('/api/players', async (c) => {
    const { name, token } = checked(playerRequest, jsonOf(await c.req.text()));
    return c.json(await claimName(store, name, token));
  });
  app.post('/api/rooms', async (c) => {
    const { token, ...options } = checked(roomRequest, jsonOf(await c.req.text()));
    const room = await rooms.create(await playerFor(store, token), options);
    log('info', 'room-created', { game: options.game });
    return c.json({ room }, 201);
  });
  app.get('/api/scores', async (c) => {
    const page = Number(c.req.query('page') ?? 1);
    if (!isInRange(page, 1, 1e6))
      throw new GameError('bad-message', 'A page is a whole number from 1.');
    return c.json(await store.scores(page));
  });
  app.get('/health', async (c) => {
    await store.ping();
    return c.json({ status: 'ok' });
  });
  for (const path of ['/', '/index.html', '/dist/*']) {
    app.get(path, etag(), alwaysRevalidate, serveStatic({ root }));
  }

  app.onError((error, c) => {
    const problem = problemOf(error, log);
    return c.json(problem, statuses[problem.code] ?? 400);
  });
  return app;
}
