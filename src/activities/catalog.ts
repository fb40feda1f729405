import type { Activity } from './activity.js';
import { matching } from './match/rules.js';

/** The rules of each activity. `views.ts` has what shows them, which the server must not load. */
export const activities = { match: matching } satisfies Record<string, Activity>;

export type ActivityName = keyof typeof activities;
