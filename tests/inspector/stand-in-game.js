// <stand-in-game machine="world">: the least that a game must offer to be inspected.
import { createActor } from 'xstate';
import { inspectable } from '../../src/dom/inspectable.ts';
import { battleship, sudoku, world } from './machines.js';

function offersOf(machine) {
  const types = machine.events.filter((type) => !type.startsWith('xstate.'));
  return types.flatMap((type) =>
    type === 'act'
      ? Array.from({ length: 128 * 128 }, (_, index) => ({
          event: { type, index },
          label: `#${index}`,
        }))
      : { event: { type } },
  );
}

customElements.define(
  'stand-in-game',
  class extends HTMLElement {
    connectedCallback() {
      const machine = { battleship, sudoku, world }[this.getAttribute('machine')];
      const offers = offersOf(machine);
      this.actor = createActor(machine).start();
      this[inspectable] = {
        watchers: new Set(),
        actor: () => this.actor,
        offers: () => offers,
        send: (event) => this.actor.send(event),
        moment: () => this.actor.getSnapshot().context.turn,
        show: (moment) => {
          this.shown = moment;
        },
      };
    }
  },
);
