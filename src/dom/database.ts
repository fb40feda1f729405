import { createStore, type UseStore } from 'idb-keyval';

/**
 * A store in IndexedDB. Safari freezes a page that is left, and a transaction that is still open
 * then blocks every other page. So it is called off, and its work is done again if the page returns.
 */
export function openStore(database: string, name: string): UseStore {
  const transact = createStore(database, name);
  return async function use(mode, work) {
    const ended = new AbortController();
    let returned: Promise<unknown> | undefined;
    function callOff(transaction: IDBTransaction): void {
      try {
        transaction.abort();
        returned = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
      } catch {
        // It is already committing, which needs no more from the page.
      }
    }
    try {
      return await transact(mode, (store) => {
        const onHide = ({ persisted }: PageTransitionEvent) =>
          persisted && callOff(store.transaction);
        addEventListener('pagehide', onHide, { signal: ended.signal });
        return work(store);
      });
    } catch (error) {
      if (!returned) throw error;
      await returned;
      return use(mode, work);
    } finally {
      ended.abort();
    }
  };
}
