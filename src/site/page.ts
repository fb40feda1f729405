import { create } from '../dom/nodes.js';

const MAX_LOG_LINES = 100;

export function find<Tag extends keyof HTMLElementTagNameMap>(
  section: HTMLElement,
  tag: Tag,
): HTMLElementTagNameMap[Tag] {
  const element = section.querySelector(tag);
  if (!element) throw new Error(`#${section.id} has no <${tag}>.`);
  return element;
}

/** Adds a line to the section's log, which keeps the latest ones. */
export function writeLog(section: HTMLElement, line: string): void {
  const log = find(section, 'samp');
  // With lines to scroll, it needs to be in reach of the keyboard.
  log.tabIndex = 0;
  log.append(create('span', {}, line));
  if (log.childElementCount > MAX_LOG_LINES) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Found;
}
