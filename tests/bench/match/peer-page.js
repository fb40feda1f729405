const keyframes = `
  .animated { animation: 0.4s both; }
  .flip-in { animation-name: flip-in; }
  .flip-out { animation-name: flip-out; }
  @keyframes flip-in { from { transform: rotateY(90deg); opacity: 0; } }
  @keyframes flip-out { to { transform: rotateY(90deg); opacity: 0; } }`;

function setUp(isAnimated) {
  const colours = ['crimson', 'orchid', 'royalblue', 'cyan', 'green', 'yellow', 'orange', 'pink'];
  const game = new Match(
    '.game',
    {
      template: '<div style="height: 100%; background: {{colour}}">{{number}}</div>',
      autoremove: false,
      size: { x: 6, y: 6 },
      step: { x: 104, y: 104 },
    },
    Array.from({ length: 18 }, (_, number) => ({ number, colour: colours[number % 8] })),
  );
  const flip = (shown, hidden) => {
    shown.className = 'animated flip-in';
    hidden.className = 'animated flip-out';
  };
  if (isAnimated) {
    game.on('activate', ({ children }) => flip(children[0], children[1]));
    game.on('deactivate', ({ children }) => flip(children[1], children[0]));
  }
  game.on('time', (ms) => {
    document.querySelector('.time').textContent = Math.floor(ms / 1000);
  });
  game.start();
  game.on('pair-flip', () => {
    document.querySelector('.count').textContent = game.flippedPairs;
  });
}

/**
 * npm's `match` at 36 tiles. Its README sets it up with a flip animation, a timer and a counter.
 * Without the animation, it is as light as that library can be.
 */
export function peerPage(isAnimated) {
  return `
    <style>
      body { font-family: system-ui; }
      .game { position: relative; height: 624px; }
      .game > div { position: absolute; width: 100px; height: 100px; border: 1px solid; }
      .game > div > div { position: absolute; inset: 0; }
      .game .active { outline: 7px solid; }
      ${keyframes}
    </style>
    <p>Time <b class="time">0</b> Pairs <b class="count">0</b></p><div class="game"></div>
    <script src="/tests/bench/node_modules/match/dist/match.min.js"></script>
    <script>(${setUp})(${isAnimated})</script>`;
}
