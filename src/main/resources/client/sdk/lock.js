/**
 * Gives a function that does work under a lock which all tabs share. Plain HTTP has no Web Locks, and a frame whose
 * storage is blocked is denied them, so there the lock covers only this tab.
 * @param {string} name
 * @returns {<T>(work: () => Promise<T>) => Promise<T>}
 */
export function createLock(name) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (work) => {
    const locked = async () => {
      let granted = false;
      try {
        return await navigator.locks.request(name, () => {
          granted = true;
          return work();
        });
      } catch (error) {
        if (granted) throw error;
        return work();
      }
    };
    const result = last.then(locked, locked);
    last = result;
    return result;
  };
}
