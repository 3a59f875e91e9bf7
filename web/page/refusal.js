/**
 * An error whose name the game has words for, in src/platform/web/theme_files.rs.
 * @param {"TooManyFiles" | "Locked" | "Damaged" | "Undecodable" | "TooLong" | "Scrambled"} name
 * @param {unknown} [cause]
 */
export function refusal(name, cause) {
  return Object.assign(new Error(cause instanceof Error ? cause.message : name), { name });
}
