import { notAllowed } from '../../common/game-error.js';
import { type Homework, withArrival } from '../../results/homework.js';
import { checked, homeworkOrder } from '../messages.js';
import type { Judge } from './judge.js';

const unchanged = (homework: Homework): Homework => homework;

/** Only the teacher has a seat. Pupils come and go over weeks, so their results come by request and not by socket. */
export const homeworkJudge: Judge<Homework> = {
  keepsJournal: true,
  seat() {
    throw notAllowed('Homework has no seats.');
  },
  obey(homework, _, message, { now, limits }) {
    const order = checked(homeworkOrder, message);
    return order.type === 'hand-in'
      ? withArrival(homework, order.code, now, limits.pupils)
      : { ...homework, dueAt: order.dueAt };
  },
  leave: unchanged,
  rejoin: unchanged,
  isAway: () => false,
  withAway: unchanged,
  at: unchanged,
  sight: () => ({}),
};
