import { expect, fixture } from '@open-wc/testing';

const games = {
  'match-game': {
    moves: () => [{ type: 'start' }, { type: 'pick', index: 19 }, { type: 'pick', index: 20 }],
    moveEvent: 'match-attempt',
    text: 'Pairs left: 17',
    malformed: { type: 'pick', index: 'x' },
  },
  'sudoku-game': {
    moves: () => [{ type: 'enter', cell: 0, digit: 4 }],
    moveEvent: 'sudoku-change',
    text: 'The 4 at row 1, column 1 clashes',
    malformed: { type: 'enter', cell: 0, digit: 42 },
  },
  'battleship-game': {
    begin: (game) => game.playComputer(),
    moves: ({ sight }) => [
      { type: 'ready', fleet: sight.fleet },
      { type: 'fire', cell: 1 },
    ],
    moveEvent: 'battleship-fire',
    text: 'You fired at B1',
    malformed: { type: 'fire' },
  },
  'world-game': {
    moves: () => [{ type: 'step' }],
    moveEvent: 'world-turn',
    text: 'Turn 1',
    malformed: { type: 'act', name: 'fell', index: -1 },
  },
};

for (const [tag, { begin, moves, moveEvent, text, malformed }] of Object.entries(games)) {
  describe(`<${tag}>'s statechart`, () => {
    afterEach(() => localStorage.clear());

    async function mount() {
      const game = await fixture(`<${tag} seed="2018" storage-key="${tag}"></${tag}>`);
      begin?.(game);
      return game;
    }

    function play(game) {
      for (const event of moves(game)) game.actor.send(event);
    }

    it('draws, saves and then reports an event sent to `actor`', async () => {
      const game = await mount();
      const seen = [];
      game.addEventListener(moveEvent, () => {
        const { settings, writer, ...stored } = JSON.parse(localStorage.getItem(tag));
        seen.push([game.shadowRoot.textContent.includes(text), { ...stored, elapsedMs: 0 }]);
      });
      play(game);
      expect(seen).to.eql([[true, { ...game.save(), elapsedMs: 0 }]]);
      expect(game.restore(game.save())).to.equal(true);
    });

    it('plays on after a malformed event', async () => {
      const game = await mount();
      play(game);
      const { elapsedMs, ...before } = game.save();
      game.actor.send(malformed);
      expect(game.actor.getSnapshot().status).to.equal('active');
      expect(game.save()).to.deep.include(before);
    });

    it('ignores the actor while a setting is bad', async () => {
      const game = await mount();
      const [before, events] = [game.save(), moves(game)];
      const { actor } = game;
      game.seed = 'bad';
      for (const event of events) actor.send(event);
      expect(game.save()).to.eql(before);
    });

    it('tells `inspect` of the actor that is running, its events, and the next deal', async () => {
      const game = await mount();
      const inspections = [];
      const about = (type) => inspections.filter((each) => each.type === `@xstate.${type}`);
      const first = game.actor;
      const [{ type }] = moves(game);
      game.inspect = (inspection) => inspections.push(inspection);
      play(game);
      game.seed = 7;
      const second = game.actor;
      expect(second === first).to.equal(false);
      expect(about('actor').map(({ actorRef }) => actorRef)).to.include.members([first, second]);
      expect(about('event')[0].event.type).to.equal(type);
    });

    it('is whole XState', async () => {
      const { actor } = await mount();
      expect(actor.on('*', () => {})).to.have.property('unsubscribe');
      expect(actor.getPersistedSnapshot().value).to.eql(actor.getSnapshot().value);
    });
  });
}
