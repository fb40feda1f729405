export type { Catalog } from './catalog.js';
export { checkCatalog } from './check-catalog.js';
export type { Controller, Fact, Status, Terms } from './controller.js';
export { createWorld } from './founding.js';
export { createController } from './headless.js';
export { type WorldEvent, worldMachine } from './world-machine.js';
