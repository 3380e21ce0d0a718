import { z } from 'zod';
import {
  PUBLISHERS,
  REVIEWERS,
  TOOLKIT_BUILDERS,
  anyText,
  command,
  id,
  instant,
  noInput,
  person,
  presenceCall,
  query,
  recorded,
  text,
} from '#kernel';
import type { EventOf } from '#kernel';
import { isSafeLink, richText } from '#kernel/rich-text';
import { mediaItem } from '#media/contract';
import { deletionInput, publishingInput, standing, submissionInput } from '#pathways/contract';

export const TOOLKIT_ITEMS = {
  heading: 'Heading',
  text: 'Text',
  pathway: 'Pathway',
  calculator: 'Calculator',
  drug: 'Drug page',
  document: 'Document',
  link: 'Link',
};

const chosen = z.uuid('Choose one').toLowerCase();
const note = anyText(300);

export const toolkitItem = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('heading'), title: text(200) }),
  z.object({ kind: z.literal('text'), text: richText }),
  z.object({ kind: z.literal('pathway'), target: chosen, note }),
  z.object({ kind: z.literal('calculator'), target: text(100), note }),
  z.object({ kind: z.literal('drug'), target: text(100), note }),
  z.object({ kind: z.literal('document'), target: chosen, note }),
  z.object({
    kind: z.literal('link'),
    title: text(200),
    target: text(2000).refine(isSafeLink, 'Start a link with https://, mailto: or /'),
    note,
  }),
]);
export type ToolkitItem = z.infer<typeof toolkitItem>;

export const toolkitContent = z.object({
  title: text(200),
  category: text(100),
  description: anyText(1000),
  items: z.array(toolkitItem).max(100, 'A toolkit holds at most 100 items'),
});
export type ToolkitContent = z.infer<typeof toolkitContent>;

export const toolkitEdition = toolkitContent.extend({ media: z.array(mediaItem) });
export type ToolkitEdition = z.infer<typeof toolkitEdition>;

export const toolkitEvents = {
  ToolkitStarted: toolkitContent,
  ToolkitRevised: toolkitContent,
  ToolkitDeleted: z.object({}),
  ToolkitRestored: z.object({}),
};
export type ToolkitEvent = EventOf<typeof toolkitEvents>;

export const toolkitDraft = z.object({
  content: toolkitContent,
  owner: person,
  editors: z.array(person.extend({ version: z.int() })),
  deleted: z.boolean().optional(),
});
export type ToolkitDraft = z.infer<typeof toolkitDraft>;

export const listToolkitDrafts = query({
  path: '/api/toolkits',
  summary: 'Every toolkit, with its draft and its status',
  access: TOOLKIT_BUILDERS,
  input: noInput,
  output: z.object({ toolkits: z.array(toolkitDraft.extend({ id, version: z.int(), ...standing.shape })) }),
});

export const startToolkit = command({
  path: '/api/toolkits',
  summary: 'Start a draft',
  access: TOOLKIT_BUILDERS,
  input: toolkitContent,
  output: recorded,
});

export const saveToolkit = command({
  path: '/api/toolkits/:id/draft',
  summary: 'Save the draft. Users keep the live version.',
  access: TOOLKIT_BUILDERS,
  input: toolkitContent.extend({ id }),
  output: recorded,
});

export const deleteToolkit = command({
  path: '/api/toolkits/:id/deletion',
  summary: 'Delete a draft that was never published; or, with deleted: false, bring it back',
  access: TOOLKIT_BUILDERS,
  input: deletionInput,
  output: recorded,
});

export const submitToolkit = command({
  path: '/api/toolkits/:id/submission',
  summary: 'Submit the draft for review',
  access: TOOLKIT_BUILDERS,
  input: submissionInput,
  output: recorded,
});

export const getToolkitUnderReview = query({
  path: '/api/toolkits/:id/review',
  summary: 'What was last submitted, and the live version to compare it with',
  access: REVIEWERS,
  input: z.object({ id }),
  output: z.object({ submitted: toolkitEdition, live: toolkitEdition.nullable() }),
});

export const publishToolkit = command({
  path: '/api/toolkits/:id/publication',
  summary: 'Publish what was approved as the next version',
  access: PUBLISHERS,
  input: publishingInput,
  output: recorded,
});

export const publishedToolkit = toolkitEdition.extend({ id, number: z.int(), publishedAt: instant });
export type PublishedToolkit = z.infer<typeof publishedToolkit>;

export const listPublishedToolkits = query({
  path: '/api/toolkits/published',
  summary: 'The live version of every published toolkit',
  access: 'signedIn',
  input: noInput,
  output: z.object({ toolkits: z.array(publishedToolkit) }),
});

export const toolkitPresence = presenceCall('/api/toolkits/:id/presence', TOOLKIT_BUILDERS);
