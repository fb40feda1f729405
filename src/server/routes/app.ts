import type { AddressInfo } from 'node:net';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { etag } from 'hono/etag';
import { routePath } from 'hono/route';
import { checkCaller, isOwnMachine } from '../callers.js';
import type { ServerContext } from '../context.js';
import { ownAddresses } from '../own-addresses.js';
import { problemOf } from '../problems.js';
import type { Env } from './bodies.js';
import { classRoutes } from './classes.js';
import { deckRoutes } from './decks.js';
import { homeworkRoutes } from './homework.js';
import { playerRoutes } from './players.js';
import { roomRoutes } from './rooms.js';

const statuses: Record<string, 401 | 403 | 404 | 409 | 413 | 429 | 500 | 503> = {
  'bad-token': 401,
  'origin-refused': 403,
  'not-allowed': 403,
  'room-locked': 403,
  'no-room': 404,
  'name-taken': 409,
  'room-full': 409,
  'too-large': 413,
  'too-fast': 429,
  'server-error': 500,
  'server-full': 503,
  unavailable: 503,
};

/** Or a browser would mix an updated page with scripts from its cache. */
const alwaysRevalidate: MiddlewareHandler = (c, next) => {
  c.header('cache-control', 'no-cache');
  return next();
};

/** `root` is the package's folder, of which only the site's own files are served. */
export function appFor(
  context: ServerContext,
  root: string,
  boundTo: () => AddressInfo,
): Hono<Env> {
  const app = new Hono<Env>();

  // Any page may read a refusal, so that it can show why.
  app.use('/api/*', cors(), async (c, next) => {
    const { incoming, outgoing } = c.env;
    const { traffic } = context;
    const caller = traffic.callerAt(checkCaller(incoming, context), c.req.header('seat-token'));
    // The route's pattern, since a path can be varied without end.
    await traffic.admit(caller, routePath(c, -1), outgoing);
    c.set('caller', caller);
    await next();
  });
  for (const routes of [playerRoutes, roomRoutes, deckRoutes, classRoutes, homeworkRoutes])
    app.route('/api', routes(context));
  // Anyone else has a working address already, and needn't learn of the machine's others.
  app.get('/api/addresses', (c) =>
    c.json({
      networkUrls: isOwnMachine(c.env.incoming) ? ownAddresses(boundTo()).networkUrls : [],
    }),
  );
  app.get('/health', async (c) => {
    await context.store.checkHealth();
    return c.json({ status: 'ok' });
  });
  // Short enough to copy from a projector. A browser carries the code after `#` along.
  app.get('/:word{[jJ][oO][iI][nN]}', (c) => c.redirect('dist/site/class.html'));
  app.get('/:word{[hH]}/:code{[a-zA-Z]+}', (c) =>
    c.redirect(`../dist/site/lesson.html#homework=${c.req.param('code').toUpperCase()}`),
  );
  for (const path of ['/', '/index.html', '/dist/*']) {
    app.get(path, compress(), etag(), alwaysRevalidate, serveStatic({ root }));
  }

  app.onError((error, c) => {
    const problem = problemOf(error, context.log);
    return c.json(problem, statuses[problem.code] ?? 400);
  });
  return app;
}
