import type { BodySite } from '#formulary/contract';
import {
  drugTested,
  isA,
  isMarkerTest,
  readIsolates,
  resultsOf,
  type Knowledge,
  type ReadIsolate,
} from '#formulary/domain';
import type { Culture, Interpretation } from '#patients/contract';
import { NOWHERE, rowOf, type Omission, type Row } from '../engine/row.js';
import type { CountedChart, Setting } from './setting.js';
import { placeIn, spellAt, type Spell } from './stays.js';

const UNNAMED = /unknown|unidentified|^organism$/i;

/** A patient's isolates are in the order of their collection, and at one time in the order of their source. */
export interface IsolateRow extends Row {
  readonly organism: string;
  readonly specimen: string | null;
  readonly bodySite: BodySite;
  readonly results: readonly { readonly antimicrobial: string; readonly interpretation: Interpretation }[];
  readonly isolate: ReadIsolate;
  /** What it is judged with. */
  readonly knowledge: Knowledge;
}

const sentenceCase = (text: string) => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();

function whyLeftOut({ organism, name, text }: ReadIsolate, culture: Culture, knowledge: Knowledge) {
  if (!culture.isFinal) return 'Isolates whose report is not final';
  if (knowledge.specimens.read(culture.specimen)?.kind === 'screen') return 'Isolates from screening specimens';
  if (isA(organism, 'Viruses')) return 'Viruses';
  const isUnnamed = organism ? /^(Gram-|Bacteria$)/.test(name) : text.kind !== 'unread' || UNNAMED.test(name);
  return isUnnamed && 'Isolates with no named organism';
}

/** Results for drugs that the formulary does not know are counted under their own names. */
function otherResults({ reported }: ReadIsolate, knowledge: Knowledge) {
  const unknown = reported.susceptibilities.filter(
    ({ antimicrobialText }) => !drugTested(antimicrobialText, knowledge) && !isMarkerTest(antimicrobialText),
  );
  return [...new Map(unknown.map((each) => [each.antimicrobialText.toLowerCase(), each.interpretation]))];
}

export function isolatesOf({ patientId, cultures }: CountedChart, spells: readonly Spell[], setting: Setting) {
  const { knowledge, clock, places } = setting;
  const isolates: IsolateRow[] = [];
  const omissions: Omission[] = [];
  for (const culture of cultures) {
    const atMs = Date.parse(culture.collected.at);
    const spell = spellAt(spells, atMs, setting);
    const inBed = spell ? placeIn(spell, atMs) : NOWHERE;
    const place = places.of({ ...inBed, site: culture.site ?? inBed.site, ward: culture.ward ?? inBed.ward });
    const row = { day: clock.day(atMs), patientId, place };
    const known = knowledge.specimens.read(culture.specimen);
    const specimen = known?.name ?? (culture.specimen && sentenceCase(culture.specimen));
    const bodySite = known?.bodySite ?? 'other';

    for (const isolate of readIsolates(culture.isolates, knowledge)) {
      const reason = whyLeftOut(isolate, culture, knowledge);
      if (reason) {
        omissions.push(rowOf(row, { reason }));
        continue;
      }
      const results = [
        ...resultsOf(isolate, bodySite, knowledge).map(({ drug, verdict }) => [drug, verdict] as const),
        ...otherResults(isolate, knowledge),
      ].map(([antimicrobial, interpretation]) => ({ antimicrobial, interpretation }));
      const organism = isolate.organism?.name ?? sentenceCase(isolate.name);
      isolates.push(rowOf(row, { organism, specimen, bodySite, results, isolate, knowledge }));
    }
  }
  return { isolates, omissions };
}
