// A course platform on loopback that behaves as Moodle's SCORM 1.2 player does, going by its source.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { scormOf } from '../../../src/deck/write/index.ts';
import { builtRuntime } from '../../deck/write/samples.js';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

/** Runs in the platform's page. scorm-again only checks each value against the data model. */
function startPlayer(launched, commitUrl) {
  const model = new Scorm12API({ logLevel: 5 });
  const values = { ...launched };
  const markedAsSent = { ...launched };
  // Once the page has been hidden, every commit is a beacon.
  let isClosing = false;
  for (const type of ['beforeunload', 'pagehide', 'visibilitychange'])
    addEventListener(type, () => (isClosing = true));

  function commit() {
    const changed = Object.entries(values).filter(([name, value]) => value !== markedAsSent[name]);
    Object.assign(markedAsSent, values);
    const body = JSON.stringify(Object.fromEntries(changed));
    try {
      if (isClosing) throw new Error('No synchronous request is allowed now.');
      const request = new XMLHttpRequest();
      request.open('POST', commitUrl, false);
      request.send(body);
      return String(request.responseText === 'true');
    } catch {
      navigator.sendBeacon(commitUrl, body);
      return 'true';
    }
  }

  window.API = {
    LMSInitialize: () => model.LMSInitialize(''),
    LMSGetValue: (name) => values[name] ?? '',
    LMSSetValue(name, value) {
      if (model.LMSSetValue(name, value) !== 'true') throw new Error(`${name} refuses "${value}".`);
      // So "80.0" is no change from "80".
      values[name] = name.includes('.score.') ? String(Number(value)) : value;
      return 'true';
    },
    LMSCommit: commit,
    LMSFinish() {
      const [mark, score] = [
        values['cmi.student_data.mastery_score'],
        values['cmi.core.score.raw'],
      ];
      if (values['cmi.core.credit'] === 'credit' && mark && score)
        values['cmi.core.lesson_status'] = Number(score) >= Number(mark) ? 'passed' : 'failed';
      return commit();
    },
  };
}

/**
 * `fault` makes commits fail: `cut` drops their connections while the device seems to be online, and
 * `refused` answers with an error.
 */
export async function serveMoodle(t, firstDeck) {
  const tracks = new Map();
  const scormAgain = readFileSync('node_modules/scorm-again/dist/scorm12.min.js');
  let [revision, session, lastLostSession] = [0, 0, 0];
  let files;

  function playerFor(pupil) {
    const stored = moodle.tracksOf(pupil);
    const isReview = /^(completed|passed|failed)$/.test(stored[STATUS]);
    const launched = {
      [STATUS]: 'not attempted',
      ...Object.fromEntries(
        Object.entries(stored).filter(([name]) => !name.includes('interactions')),
      ),
      'cmi.core.student_id': pupil,
      'cmi.core.credit': isReview ? 'no-credit' : 'credit',
      'cmi.core.lesson_mode': isReview ? 'review' : 'normal',
      'cmi.student_data.mastery_score':
        /<adlcp:masteryscore>(\d+)/.exec(strFromU8(files['imsmanifest.xml']))?.[1] ?? '',
    };
    return `<!doctype html><html lang="en"><title>Course</title><script src="/model.js"></script>
      <script>(${startPlayer})(${JSON.stringify(launched)}, '/commit?pupil=${pupil}&session=${++session}')</script>
      <iframe title="Lesson" src="/content/${revision}/index.html" width="900" height="800"></iframe>`;
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const pupil = searchParams.get('pupil');
    if (pathname === '/model.js') return response.end(scormAgain);
    if (pathname !== '/commit') {
      response.setHeader('content-type', 'text/html; charset=utf-8');
      return response.end(pupil ? playerFor(pupil) : files['index.html']);
    }
    const values = JSON.parse(await text(request));
    const isLost = Number(searchParams.get('session')) <= lastLostSession;
    if (moodle.fault === 'cut' || isLost) return request.socket.destroy();
    if (moodle.fault === 'refused') return response.writeHead(500).end();
    Object.assign(moodle.tracksOf(pupil), values);
    if (SCORE in values) moodle.scoresReceived.push(values[SCORE]);
    response.end('true');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  t.after(() => server.close() && server.closeAllConnections());

  const moodle = {
    fault: null,
    scoresReceived: [],
    urlFor: (pupil) => `http://127.0.0.1:${server.address().port}/player?pupil=${pupil}`,
    tracksOf: (pupil) => tracks.get(pupil) ?? tracks.set(pupil, {}).get(pupil),
    gradeOf: (pupil) =>
      `${moodle.tracksOf(pupil)[SCORE] ?? 'none'} ${moodle.tracksOf(pupil)[STATUS]}`,
    /** A closed page's last beacons may come later than the end of an outage that would have lost them. */
    loseOpenSessions: () => (lastLostSession = session),
    startNewAttempt: (pupil) => tracks.delete(pupil),
    upload(deck) {
      files = unzipSync(scormOf(deck, builtRuntime()));
      revision++;
    },
  };
  moodle.upload(firstDeck);
  return moodle;
}
