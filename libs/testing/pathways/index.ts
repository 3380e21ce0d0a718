import { randomUUID } from 'node:crypto';
import { addToDay } from '#kernel';
import { approveContent, getPathwayDraft, importPathway, publishPathway, submitPathway } from '#pathways/contract';
import type { PathwayContent, PathwayDetails } from '#pathways/contract';
import { linksOf, walk } from '#pathways/domain';
import { ask, contentFrom, say, type Script } from '#pathways/domain/templates';
import type { Client } from '#testing/client';

export const DETAILS: PathwayDetails = {
  title: 'A test pathway',
  category: 'General Medicine',
  audience: ['adult'],
  forPatients: false,
  description: '',
  searchTerms: '',
  sources: '',
};

/** The smallest PNG: one transparent pixel. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
  'base64',
);

export const contentOf = (script: Script, details: Partial<PathwayDetails> = {}) =>
  contentFrom({ ...DETAILS, ...details }, script, randomUUID);

export const bundleOf = (content: PathwayContent, media: object[] = []) =>
  JSON.stringify({ format: 'wardlight-pathway', formatVersion: 1, ...content, media });

/** Each page leads to the next two and back to an earlier one, so the routes are past counting. */
export function tangle(count: number): PathwayContent {
  const page = (index: number): Script[string] =>
    index >= count - 1
      ? [`Page ${index}`, say('InfoBox', 'The end.')]
      : [
          `Page ${index}`,
          say('InfoBox', `Advice for step ${index}.`, 'One thing to do', 'Another thing to do'),
          ...ask(`Question ${index}?`, {
            Next: `p${index + 1}`,
            Skip: `p${Math.min(count - 1, index + 2)}`,
            Again: `p${Math.max(0, index - 5)}`,
          }),
        ];
  const script = Object.fromEntries(Array.from({ length: count }, (_, index) => [`p${index}`, page(index)]));
  return contentOf(script, { title: `A pathway of ${count} pages` });
}

/** The ids of the options with these words, taken in turn from the origin. */
export const answering = ({ pages }: Pick<PathwayContent, 'pages'>, ...answers: string[]) =>
  answers.reduce<string[]>((ids, answer) => {
    const page = walk(pages, ids).at(-1)?.page;
    const option = page && linksOf(page).find(({ text }) => text === answer);
    if (!option) throw new Error(`"${page?.title}" has no option "${answer}".`);
    return [...ids, option._id];
  }, []);

export const nextYear = () => addToDay(new Date().toISOString().slice(0, 10), { years: 1 });

/** Takes a draft through its review. */
export async function release(id: string, builder: Client, publisher: Client): Promise<void> {
  const { version: draftVersion } = await builder.call(getPathwayDraft, { id });
  await builder.call(submitPathway, { id, draftVersion, note: 'Ready' });
  await publisher.call(approveContent, { id });
  await publisher.call(publishPathway, { id, reviewDue: nextYear() });
}

/** Returns the id of a new pathway, whose version 1 is live. */
export async function publishNew(content: PathwayContent, builder: Client, publisher: Client, media: object[] = []) {
  const { id } = await builder.call(importPathway, {}, { file: bundleOf(content, media) });
  await release(id, builder, publisher);
  return id;
}
