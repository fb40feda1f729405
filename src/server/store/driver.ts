import type { Dialect, Kysely } from 'kysely';
import type { Tables } from './migrations.js';

/** Hears which rooms other processes have changed, or `null` when some may have been missed. */
export type ChangeListener = (ids: readonly string[] | null) => void;

/** What differs between the two databases. */
export interface Driver {
  readonly dialect: Dialect;
  /** Only for a database that several processes share. */
  readonly peers?: {
    /** Takes effect when the transaction commits. */
    tell(transaction: Kysely<Tables>, ids: readonly string[]): Promise<unknown>;
    listen(listener: ChangeListener): Promise<void>;
    stop(): Promise<void>;
  };
}

/** The drivers are optional, so that a site that only embeds a game never installs them. */
export async function required<Module>(name: string, loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new Error(`This database needs its driver. Run: npm install ${name}`);
  }
}
