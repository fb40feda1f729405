import { Hono } from 'hono';
import { GameError } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import type { ServerContext } from '../context.js';
import { checked, jsonOf, playerRequest } from '../messages.js';
import { type Env, smallBody } from './bodies.js';

/** Public names and their scores. */
export function playerRoutes(context: ServerContext): Hono<Env> {
  const { names } = context;
  return new Hono<Env>()
    .post('/players', smallBody(context), async (c) => {
      const claim = checked(playerRequest, jsonOf(await c.req.text()));
      return c.json(await names.claim(claim, c.var.caller.address));
    })
    .get('/scores', async (c) => {
      const page = Number(c.req.query('page') ?? 1);
      if (!isInRange(page, 1, 1e6))
        throw new GameError('bad-message', 'A page is a whole number from 1.');
      return c.json(await names.scores(page));
    });
}
