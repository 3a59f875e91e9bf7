// The save as the browser holds it, for when the game cannot start to export it.

/** The text that an export would have, if anything is stored. docs/saves.md names the entries. */
export function storedProgress() {
  try {
    const read = (/** @type {string} */ key) => JSON.parse(localStorage.getItem(key) ?? "null");
    const shards = Object.keys(localStorage).filter((key) => /^tercet-library-\d+$/.test(key));
    const [profile, library] = [read("tercet-profile"), Object.assign({}, ...shards.map(read))];
    if (!profile && shards.length === 0) return undefined;
    // A maker may have levels and no profile yet.
    return JSON.stringify({ format: 2, ...profile, library });
  } catch {
    // Storage is forbidden or damaged, so there is nothing to offer.
    return undefined;
  }
}
