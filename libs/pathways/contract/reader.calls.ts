import { z } from 'zod';
import { command, day, download, id, instant, noInput, query, recorded, text } from '#kernel';
import { pathwayDetails, pathwayEdition } from './pathway.js';

export const versionNumber = z.coerce.number<number>().int().min(1).max(1_000_000);

export const publishedPathway = pathwayDetails.extend({ id, number: z.int(), publishedAt: instant, reviewDue: day });
export type PublishedPathway = z.infer<typeof publishedPathway>;

export const pathwayVersion = pathwayEdition.extend({ id, number: z.int(), publishedAt: instant });
export type PathwayVersion = z.infer<typeof pathwayVersion>;

export const listPublishedPathways = query({
  path: '/api/pathways/published',
  summary: 'The live version of every published pathway, without its pages',
  access: 'signedIn',
  input: noInput,
  output: z.object({ pathways: z.array(publishedPathway) }),
});

export const listPathwaysOfDrug = query({
  path: '/api/pathways/by-drug',
  summary: 'The live pathways whose treatments or approval codes name a drug',
  access: 'signedIn',
  input: z.object({ drug: text(100) }),
  output: z.object({ pathways: z.array(publishedPathway.pick({ id: true, title: true })) }),
});

export const getPathwayVersion = query({
  path: '/api/pathways/:id/versions/:number',
  summary: 'A published version, which never changes',
  access: 'signedIn',
  input: z.object({ id, number: versionNumber }),
  output: pathwayVersion,
});

export const getPathwayForPatient = query({
  path: '/api/patient/pathways/:id',
  summary: 'The live version of a pathway that is meant for patients',
  access: 'patient',
  input: z.object({ id }),
  output: pathwayVersion,
});

export const getPathwayFileForPatient = query({
  path: '/api/patient/pathways/:id/files/:fileId',
  summary: 'A file of the live version of a pathway that is meant for patients',
  access: 'patient',
  input: z.object({ id, fileId: id }),
  output: download,
});

export const getMyPathways = query({
  path: '/api/pathways/mine',
  summary: "The caller's favourites, and the pathways that they followed last",
  access: 'signedIn',
  input: noInput,
  output: z.object({ favourites: z.array(id), recents: z.array(id) }),
});

export const setFavouritePathway = command({
  path: '/api/pathways/:id/favourite',
  summary: "Add a pathway to the caller's favourites, or take it out",
  access: 'signedIn',
  input: z.object({ id, favourite: z.boolean() }),
  output: recorded,
});
