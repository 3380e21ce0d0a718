/** FNV-1a: short, and the same everywhere. It tells things apart, and guards no secret. */
export function fingerprintOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Many keys in little room, as one text. */
export const fingerprintsOf = (keys: readonly string[]) => keys.map((key) => `${fingerprintOf(key)} `).join('');

/** Never false for a key that is there, and seldom true for one that is not. */
export const mayHoldKey = (fingerprints: string, key: string) => fingerprints.includes(fingerprintsOf([key]));
