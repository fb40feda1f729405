// Compiled against the built package. Vue checks a template's tag against its `$props`.
import 'match-game';
import 'match-game/vue';
import type { GlobalComponents } from 'vue';

type Game = InstanceType<GlobalComponents['match-game']>;
type Props = Game['$props'];

export const accepted: Props[] = [
  { class: 'wide', key: 'game', seed: 2018, rows: '4', log: true },
  { 'storage-key': 'one', storageKey: 'one', messages: { start: 'go' } },
  { onMatchStateChange: ({ detail }) => detail.state.toUpperCase() },
];
export const throughRef = (game: Game): boolean => game.pick(0, 0);

// @ts-expect-error: `rows` is a number.
export const wrongType: Props = { rows: 'many' };
// @ts-expect-error: `state` is read-only.
export const readOnly: Props = { state: 'running' };
// @ts-expect-error: a clear has no `row`.
export const wrongDetail: Props = { onMatchClear: ({ detail }) => detail.row };
