// Compiled against the built package, to prove that the JSX typings are there and exact.
import type { MatchGame } from 'match-game';
import 'match-game/react';
import { createRef } from 'react';

export const accepted = [
  <match-game key="game" ref={createRef<MatchGame>()} className="wide" seed={2018} rows="4" log />,
  <match-game key="keys" storage-key="one" storageKey="one" messages={{ start: 'go' }} />,
  <match-game key="events" onmatch-clear={({ detail }) => detail.elapsedMs.toFixed()} />,
  <match-game
    key="pairs"
    variant="memory"
    conceal
    pairs={[['cat', { image: 'a.svg', alt: 'cat' }]]}
  />,
  <match-tile key="tile" face={3} active onmatch-pick={({ detail }) => detail.row.toFixed()} />,
  <match-timer key="timer" elapsed-ms={1000} />,
];

// @ts-expect-error: `rows` is a number.
export const wrongType = <match-game rows="many" />;
// @ts-expect-error: `state` is read-only, and React would throw on setting it.
export const readOnly = <match-game state="running" />;
// @ts-expect-error: a method is not a setting.
export const method = <match-game start={() => true} />;
// @ts-expect-error: there is no such text.
export const wrongText = <match-game messages={{ begin: 'go' }} />;
// @ts-expect-error: a pair has two sides.
export const halfPair = <match-game pairs={[['cat']]} />;
// @ts-expect-error: a clear has no `row`.
export const wrongDetail = <match-game onmatch-clear={({ detail }) => detail.row} />;
// @ts-expect-error: a ref gets the element's own class.
export const wrongRef = <match-tile ref={createRef<MatchGame>()} />;
