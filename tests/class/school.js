// A teacher's projector and her pupils' phones, at a real server.
import { readFile } from 'node:fs/promises';
import { enrol } from '../server/classroom.js';
import { pollUntil, sit } from '../server/harness.js';
import { usePages } from '../support/pages.js';
import { classIn } from './class-page.js';
import { deckOf } from './player.js';

/** Leads to this machine, but the browser takes it for any other plain HTTP site. */
export const SCHOOL = 'school.test';
export const pages = usePages({ flags: [`--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1`] });
export const phone = { viewport: { width: 360, height: 640 } };
export const projector = { viewport: { width: 1280, height: 720 } };
export const deck = deckOf(4, { title: 'Words', roundSize: 2 });

export const atSchool = ({ url }) => url.replace('127.0.0.1', SCHOOL);
export const visit = async (url, options) => classIn(await pages.visit(url, options));

export async function newTab({ page }, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return classIn(tab);
}

export async function hostOn(url, given = deck) {
  const teacher = await visit(`${url}join`, projector);
  await teacher.set({ deck: given });
  await teacher.press('open a room');
  await teacher.part('code').waitFor();
  return teacher;
}

export async function downloadBy(room, button) {
  const [file] = await Promise.all([room.page.waitForEvent('download'), room.press(button)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

export const until = (read, wanted) =>
  pollUntil(async () => JSON.stringify(await read()) === JSON.stringify(wanted));

export async function pupilAt(url, code, name) {
  const pupil = await visit(`${url}join#${code}`, phone);
  await pupil.join(name);
  await pupil.shows('Wait for your teacher');
  return pupil;
}

/** Pupils with bare sockets, in the room of a teacher's page. */
export async function seatPupils(server, teacher, names) {
  const [code, pupils] = [await teacher.read('code'), []];
  for (const name of names) pupils.push(await sit(server, await enrol(server, code, name)));
  await teacher.shows(`Pupils: ${names.length}`);
  return pupils;
}
