import { z } from 'zod';
import { anyText, noInput, optionalText, query, text } from '#kernel';
import { drugFacts, listing, trafficLight } from './drug.js';
import { publishedMonograph } from './monograph.js';
import { referenceSource } from './reference-tables.js';

const site = optionalText(100);

export const formularyHit = z.object({
  name: z.string(),
  family: z.string().nullable(),
  listed: z.boolean(),
  trafficLight: trafficLight.nullable(),
  inShortage: z.boolean(),
  /** The brand, spelling or class that was found, when it was not the name. */
  foundAs: z.string().nullable(),
  /** Found only by allowing for a slip of the pen. */
  isNear: z.boolean(),
});
export type FormularyHit = z.infer<typeof formularyHit>;

export const searchFormulary = query({
  // Ctrl-K sends whatever is typed, which may be a patient's name.
  method: 'POST',
  path: '/api/formulary/search',
  summary: 'Find drugs by name, brand or class, allowing for typing slips. Gives the best 50.',
  access: 'signedIn',
  input: z.object({ text: anyText(100).default(''), site }),
  output: z.object({ total: z.int(), hits: z.array(formularyHit) }),
});

export const listFormularySites = query({
  path: '/api/formulary/sites',
  summary: 'The sites that have listings of their own',
  access: 'signedIn',
  input: noInput,
  output: z.object({ sites: z.array(z.string()) }),
});

export const getFormularyEntry = query({
  path: '/api/formulary/entry',
  summary: 'A drug, with its listing at a site and its signed-off monograph',
  access: 'signedIn',
  input: z.object({ name: text(100), site }),
  output: z.object({
    name: z.string(),
    facts: drugFacts.nullable(),
    listing,
    /** Sites whose listing differs from the one shown. */
    otherSites: z.array(z.string()),
    sharesSideChainWith: z.array(z.string()),
    sources: z.array(referenceSource),
    monograph: publishedMonograph.nullable(),
  }),
});

export const getFormularyCopy = query({
  path: '/api/formulary/copy',
  summary: "Every drug's entry, then those of its sites, with the words that find it: for use offline",
  access: 'signedIn',
  input: noInput,
  output: z.object({
    entries: z.array(getFormularyEntry.output),
    searchable: z.array(z.object({ name: z.string(), brands: z.array(z.string()), classes: z.array(z.string()) })),
  }),
});
