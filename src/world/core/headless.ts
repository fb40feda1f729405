import { Session, type Timers } from '../../common/session.js';
import type { Situation } from './changes.js';
import { Channel } from './channel.js';
import { checkCatalog } from './check-catalog.js';
import { Controller } from './controller.js';
import { Dealer } from './dealer.js';
import { worldGame } from './game.js';
import type { Position } from './save.js';

export interface Settings {
  readonly seed: number;
  readonly size?: number;
  readonly catalog?: unknown;
  /** Without them, only `step()` brings a turn. */
  readonly timers?: Timers;
}

/** A world with no element, for scripted players and other views. */
export function createController({ catalog, timers, ...plan }: Settings): Controller {
  const clock = {
    // The world counts turns, not time.
    now: () => 0,
    setTimeout: (fire: () => void, ms: number) => timers?.setTimeout(fire, ms),
    clearTimeout: (timer: unknown) => timers?.clearTimeout(timer),
  };
  const session = new Session(worldGame, clock, { onOutsideEvent: announce });
  const channel = new Channel();
  const dealer = new Dealer();
  const situation = (): Situation => session.view as Situation;

  function announce(): void {
    channel.announceChanges(session.takeChanges(), situation().catalog);
  }

  function start(position: Position): void {
    session.start(position);
    announce();
  }

  if (catalog) dealer.useCatalog(checkCatalog(catalog));
  start(dealer.deal(plan));
  return new Controller({
    channel,
    situation,
    newGame: (seed) => start(dealer.redeal(situation().world, seed)),
    send(event) {
      const isSent = session.send(event);
      announce();
      return isSent;
    },
  });
}
