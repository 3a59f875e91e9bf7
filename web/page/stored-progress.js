// The save as the browser holds it, for when the game cannot start to export it.

/** The text that an export would have, if anything is stored. docs/saves.md names the entries. */
export function storedProgress() {
  try {
    const read = (/** @type {string} */ key) => JSON.parse(localStorage.getItem(key) ?? "null");
    const shards = Object.keys(localStorage).filter((key) => /^tercet-library-\d+$/.test(key));
    const [profile, library] = [read("tercet-profile"), Object.assign({}, ...shards.map(read))];
    return profile ? JSON.stringify({ ...profile, library }) : undefined;
  } catch {
    // Storage is forbidden or damaged, so there is nothing to offer.
    return undefined;
  }
}
