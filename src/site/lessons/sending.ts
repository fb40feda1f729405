import type { GameError } from '../../common/game-error.js';
import { isStaticSite } from '../../dom/static-site.js';
import { callServer } from '../../online/api.js';
import { changeEntry, type Entry } from './library.js';

const PASSING_PROBLEMS = ['no-server', 'unavailable', 'too-fast', 'server-error'];

/** `refused` is for good, as when the homework has been deleted. */
export type Delivery = 'arrived' | 'unsent' | 'refused';

/** Sends a homework's codes. Each is forgotten only once the server has it on disk. */
export async function sendCodes({ deck, homework, unsent }: Entry): Promise<Delivery> {
  // A file of saved progress can bring homework from a site that has a server.
  if (isStaticSite() && unsent.length) return 'refused';
  let delivery: Delivery = 'arrived';
  for (const code of unsent) {
    try {
      await callServer(document.baseURI, `api/homework/${homework?.room}/hand-in`, { code });
    } catch (error) {
      if (PASSING_PROBLEMS.includes((error as GameError).code)) return 'unsent';
      delivery = 'refused';
      continue;
    }
    const without = (entry: Entry): Entry => ({
      ...entry,
      deliveredTo: homework?.room,
      unsent: entry.unsent.filter((each) => each !== code),
    });
    // If it stays, it is only sent again.
    await changeEntry(deck, without).catch(() => {});
  }
  return delivery;
}
