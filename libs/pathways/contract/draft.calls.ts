import { z } from 'zod';
import {
  DRAFT_READERS,
  PATHWAY_BUILDERS,
  PATHWAY_STAFF,
  command,
  id,
  instant,
  liveList,
  noInput,
  person,
  presenceCall,
  query,
  recorded,
} from '#kernel';
import { draftHeadingSchema, pathwayDraft, pathwayEdit } from './draft.events.js';
import { checkedDrug, pathwayDetails } from './pathway.js';
import { standing } from './publication.js';
import { doseLine } from './widgets/treatment.js';

export const MAX_EDITS = 200;

const draftRow = z.object({ id, draftVersion: z.int(), ...draftHeadingSchema.shape, ...standing.shape });
export type DraftRow = z.infer<typeof draftRow>;

export const pathwayBoard = liveList({ name: 'pathways', access: DRAFT_READERS, row: draftRow });

export const startPathway = command({
  path: '/api/pathways',
  summary: 'Start a draft, with an empty first page',
  access: PATHWAY_BUILDERS,
  input: pathwayDetails,
  output: recorded,
});

export const addStarterPathways = command({
  path: '/api/pathways/starters',
  summary: 'Add, as drafts, the starter pathways that this health service lacks',
  access: PATHWAY_STAFF,
  input: noInput,
  output: z.object({ ids: z.array(id), position: z.string() }),
});

const change = z.object({ where: z.string(), pageId: id.nullable(), before: z.string(), after: z.string() });

export const listStarterUpdates = query({
  path: '/api/pathways/starters',
  summary:
    'The starters that have changed since this health service added them, each with how it differs from the draft',
  access: PATHWAY_STAFF,
  input: noInput,
  output: z.object({
    updates: z.array(
      z.object({ id, title: z.string(), draftVersion: z.int(), isEdited: z.boolean(), changes: z.array(change) }),
    ),
  }),
});

export const answerStarterUpdate = command({
  path: '/api/pathways/:id/starter',
  summary: 'Replace a draft with its newer starter or, with take: false, keep it. The live version does not change.',
  access: PATHWAY_BUILDERS,
  input: z.object({ id, draftVersion: z.int().min(1), take: z.boolean({ error: 'Send true or false' }) }),
  output: recorded,
});

export const MAX_CHECKED_TREATMENTS = 500;

export const checkPathwayDoses = query({
  method: 'POST',
  path: '/api/pathways/dose-check',
  summary: "What the dose table says against a pathway's doses. The title stands for the indication.",
  access: DRAFT_READERS,
  input: pathwayDetails.pick({ title: true, audience: true }).extend({
    treatments: z.array(z.object({ widgetId: id, lines: z.array(doseLine).max(6) })).max(MAX_CHECKED_TREATMENTS),
  }),
  output: z.object({ doubts: z.array(z.object({ widgetId: id, message: z.string() })) }),
});

export const getPathwayDraft = query({
  path: '/api/pathways/:id/draft',
  summary: 'A draft as it is now',
  access: DRAFT_READERS,
  input: z.object({ id }),
  output: pathwayDraft.extend({ id, version: z.int() }),
});

export const listDraftEdits = query({
  path: '/api/pathways/:id/edits',
  summary: 'The edits to a draft since a version',
  access: DRAFT_READERS,
  input: z.object({ id, after: z.coerce.number<number>().int().min(1) }),
  output: z.object({
    version: z.int(),
    edits: z.array(z.object({ edit: pathwayEdit, version: z.int(), actor: person, recordedAt: instant })),
  }),
});

export const editPathway = command({
  path: '/api/pathways/:id/edits',
  summary: 'Make edits, all or none. 409 if someone changed one of their items after the version that was `seen`.',
  access: PATHWAY_BUILDERS,
  input: z.object({
    id,
    edits: z
      .array(z.object({ edit: pathwayEdit, seen: z.int().min(1) }))
      .min(1)
      .max(MAX_EDITS),
  }),
  output: recorded,
});

export const takePathwayOwnership = command({
  path: '/api/pathways/:id/ownership',
  summary: 'Become the owner, who is reminded when a review is due',
  access: PATHWAY_BUILDERS,
  input: z.object({ id }),
  output: recorded,
});

export const deletionInput = z.object({ id, deleted: z.boolean({ error: 'Send true or false' }).default(true) });

export const deletePathway = command({
  path: '/api/pathways/:id/deletion',
  summary: 'Delete a draft that was never published; or, with deleted: false, bring it back',
  access: PATHWAY_BUILDERS,
  input: deletionInput,
  output: recorded,
});

export const listPathwayDrugs = query({
  path: '/api/pathways/drugs',
  summary: 'The drugs that a pathway may name',
  access: DRAFT_READERS,
  input: noInput,
  output: z.object({ drugs: z.array(checkedDrug) }),
});

export const pathwayPresence = presenceCall('/api/pathways/:id/presence', DRAFT_READERS);
