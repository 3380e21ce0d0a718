import { createHash } from 'node:crypto';

/** What a user is told, with a file as its digest. The request is as it went over the wire, so no contract is needed. */
export async function answerTo({ method, url, body }, { url: origin, headers }) {
  const response = await fetch(origin + url, { method, headers, body });
  if (response.headers.get('content-type')?.includes('json'))
    return { status: response.status, json: await response.json() };
  const sha256 = createHash('sha256')
    .update(Buffer.from(await response.arrayBuffer()))
    .digest('hex');
  return { status: response.status, sha256 };
}

/** Each place where `actual` lacks or contradicts something in `expected`. An answer may gain fields. */
export function differences(actual, expected, path) {
  const isContainer = (value) => typeof value === 'object' && value !== null;
  if (!isContainer(expected) || !isContainer(actual))
    return actual === expected ? [] : [`${path} is ${JSON.stringify(actual)}`];
  if (Array.isArray(expected) && actual.length !== expected.length)
    return [`${path} has ${actual.length} items, and had ${expected.length}`];
  // Records that tie in a list's order may change places in a rebuild.
  const counterpart = (name, part) =>
    Array.isArray(actual) && part?.id ? actual.find(({ id }) => id === part.id) : actual[name];
  return Object.entries(expected).flatMap(([name, part]) =>
    differences(counterpart(name, part), part, `${path} ${name}`),
  );
}
