import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { caughtUp } from '../../../src/class/core/pupil-play.ts';
import { deckOf, nextStep } from '../../class/player.js';
import { enrol, openClass } from '../../server/classroom.js';
import { noRateLimits, serve, sit } from '../../server/harness.js';
import { startPostgres, withoutPostgres } from '../../server/postgres.js';
import { printFigures, printTarget } from '../report.js';
import { fileOnDisk } from '../server/tables.js';

const SCHOOL_SECONDS = 30;
const STEPS = 40;
const quiet = { forgets: true };

/** With no `processes` on PostgreSQL, there is one on a file. */
async function withServers(processes, measure) {
  const cleanUps = [];
  const t = { after: (cleanUp) => cleanUps.push(cleanUp) };
  try {
    const database = processes ? (await startPostgres(t)).database : fileOnDisk();
    const flags = [...noRateLimits, '--limit=deckBytesPerDay=2000000000'];
    const servers = [];
    while (servers.length < (processes || 1)) servers.push(await serve(t, { database, flags }));
    return await measure(...servers);
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}

/** Linux keeps these for each process. */
function usageOf({ pid }) {
  const read = (name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
  const [user, system] = read('stat').split(' ').slice(13, 15).map(Number);
  return {
    cpuMs: (1000 * (user + system)) / Number(execFileSync('getconf', ['CLK_TCK'])),
    written: Number(read('io').match(/wchar: (\d+)/)[1]),
    peakMb: read('status').match(/VmHWM:\s*(\d+)/)[1] / 1000,
  };
}

async function fillClass(server, deck, size) {
  const { code, teacher } = await openClass(server, deck, quiet);
  const pupils = [];
  for (let number = 0; number < size; number++)
    pupils.push(await sit(server, await enrol(server, code, `Pupil ${number}`), quiet));
  return { teacher, pupils, deck };
}

/** Worked out ahead, since real pupils don't think on the server's two cores. One in five is a miss. */
function stepsOf({ sight }, deck) {
  const orders = [];
  for (let play = null; orders.length < STEPS; ) {
    play = caughtUp(play, sight, orders, deck);
    const number = orders.length;
    orders.push({ ...nextStep(play.progress, number % 5 === 2), heat: sight.heat, number });
  }
  return orders;
}

async function start({ teacher, pupils, deck }) {
  await teacher.order({ type: 'start' });
  await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.sight.phase === 'racing')));
  for (const pupil of pupils) pupil.steps = stepsOf(pupil, deck);
}

/** Resolves with how long the answer took. */
async function attempt(pupil) {
  const sentAt = performance.now();
  const { message } = await pupil.order({
    ...pupil.steps.shift(),
    elapsedMs: pupil.sight.elapsedMs,
  });
  if (message) throw new Error(message);
  return performance.now() - sentAt;
}

/** One step at a time, so that none shares a commit. Each pupil takes 40, in as many classes as that needs. */
function costOfAnAttempt(size, pairCount) {
  return withServers(0, async (server) => {
    const classes = [];
    while (classes.length * size < 200)
      classes.push(await fillClass(server, deckOf(pairCount), size));
    await Promise.all(classes.map(start));
    const play = async (turns) => {
      for (let turn = 0; turn < turns; turn++)
        for (const { pupils } of classes) for (const pupil of pupils) await attempt(pupil);
    };
    const received = () =>
      classes
        .flatMap(({ teacher, pupils }) => [teacher, ...pupils])
        .reduce((sum, { bytes }) => sum + bytes, 0);
    await play(15);
    const [before, receivedBefore] = [usageOf(server), received()];
    await play(25);
    const [after, sent, count] = [usageOf(server), received() - receivedBefore, 25 * 200];
    const figures = {
      'CPU, µs': (1000 * (after.cpuMs - before.cpuMs)) / count,
      'bytes sent': sent / count,
      'bytes written to disk': (after.written - before.written - sent) / count,
    };
    printFigures(`One attempt, with ${size} pupils and ${pairCount} pairs`, figures);
    return figures;
  });
}

const PATHS = [['match'], ['choose'], ['type'], ['match', 'choose', 'type']];

function school(count, processes = 0) {
  return withServers(processes, async (...servers) => {
    const classes = [];
    for (let at = 0; at < count; at++) {
      const deck = deckOf(60, { activities: PATHS[(at >> 1) % PATHS.length] });
      classes.push(await fillClass(servers[at % servers.length], deck, 30));
    }
    await Promise.all(classes.map(start));
    const total = (figure) => servers.reduce((sum, server) => sum + usageOf(server)[figure], 0);
    const [from, cpuBefore] = [performance.now(), total('cpuMs')];
    const delays = [];
    const seats = classes.flatMap(({ pupils }) => pupils);
    await Promise.all(
      seats.map(async (pupil, index) => {
        // Spread evenly over each second, with a class's pupils apart so that few share a write.
        const offset = (1000 * ((index * count) % (seats.length - 1))) / seats.length;
        for (let second = 0; second < SCHOOL_SECONDS; second++) {
          await sleep(Math.max(0, from + offset + 1000 * second - performance.now()));
          delays.push(await attempt(pupil));
        }
      }),
    );
    delays.sort((a, b) => a - b);
    const figures = {
      'attempts a second': (1000 * delays.length) / (performance.now() - from),
      'median, ms': delays[delays.length >> 1],
      'p99, ms': delays[Math.floor(0.99 * delays.length)],
      'CPU, % of a core': (100 * (total('cpuMs') - cpuBefore)) / (performance.now() - from),
      'peak resident MB': total('peakMb'),
    };
    printFigures(
      `${count} classes of 30, on ${processes ? `PostgreSQL with ${processes}` : 'a file'}`,
      figures,
    );
    return figures;
  });
}

/** Twenty of the largest decks arrive at once, and then 200 pupils fetch one. */
function heavyDecks() {
  return withServers(0, async (server) => {
    const picture = Buffer.concat([
      readFileSync('docs/images/match-game.png'),
      randomBytes(7_700_000),
    ]);
    const image = `data:image/png;base64,${picture.toString('base64')}`;
    const deck = { pairs: [['a', { image, alt: 'a' }]] };
    const made = await Promise.all(
      Array.from({ length: 20 }, () => server.call('api/classes', { deck })),
    );
    const afterUploads = usageOf(server).peakMb;
    const from = performance.now();
    const download = async () => {
      const { body } = await fetch(`${server.url}api/rooms/${made[0].room}/deck`);
      await body.pipeTo(new WritableStream());
    };
    await Promise.all(Array.from({ length: 200 }, download));
    printFigures('Decks of 10 MB', {
      'peak MB, 20 uploads at once': afterUploads,
      'peak MB, then 200 downloads': usageOf(server).peakMb,
      'seconds for the downloads': (performance.now() - from) / 1000,
    });
  });
}

const parts = {
  async attempt() {
    const small = await costOfAnAttempt(20, 48);
    const [crowded, long] = [await costOfAnAttempt(200, 48), await costOfAnAttempt(20, 512)];
    for (const name of Object.keys(small)) {
      printTarget(`${name}, 200 ÷ 20 pupils`, crowded[name] / small[name], { atMost: 1.25 });
      printTarget(`${name}, 512 ÷ 48 pairs`, long[name] / small[name], { atMost: 1.25 });
    }
  },
  async school() {
    printTarget('p99, ms', (await school(50))['p99, ms'], { atMost: 100 });
    printTarget('peak MB', (await school(100))['peak resident MB'], { atMost: 300 });
  },
  async postgres() {
    if (withoutPostgres) return;
    for (const count of [50, 100]) for (const processes of [1, 2]) await school(count, processes);
  },
  decks: heavyDecks,
};

export async function run(wanted) {
  if (process.platform !== 'linux')
    return console.log('This benchmark reads /proc, so it needs Linux.');
  for (const [name, part] of Object.entries(parts)) if ((wanted ?? name) === name) await part();
}
