/** Where today's program means to answer otherwise than the release that recorded an installation. Each mends one answer. */
const CHANGES = [
  // The starter hint for "Narrower option" asks for a review, and no longer for a change.
  (url, json) => {
    const hint =
      url === '/api/stewardship/settings' &&
      json.hints.find(({ hintDescription }) =>
        hintDescription.startsWith('The organism is susceptible to a narrower agent'),
      );
    if (hint)
      hint.hintDescription =
        'Susceptibilities are final. Please review whether a narrower agent would treat this infection at its site.';
  },
];

export function asItReadsToday({ url }, answer) {
  const copy = structuredClone(answer);
  if (copy.json) for (const change of CHANGES) change(url, copy.json);
  return copy;
}
