import type { Interpretation } from '#patients/contract';
import { rowOf, NOWHERE, type Omission, type Row } from '../engine/index.js';
import type { CountedChart, Setting } from './setting.js';
import { placeIn, spellAt, type Spell } from './stays.js';

const SCREENING = /screen|surveillance|carriage|coloni[sz]ation|\b(mrsa|vre|cre|cpe|mro|esbl)\b/i;
const UNNAMED = /unknown|unidentified|^organism$|mixed|contamina|normal flora|commensal/i;

/** A patient's isolates are in the order of their collection, and at one time in the order of their source. */
export interface IsolateRow extends Row {
  readonly organism: string;
  readonly specimen: string | null;
  readonly results: readonly { readonly antimicrobial: string; readonly interpretation: Interpretation }[];
}

const sentenceCase = (text: string) => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();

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

    for (const { organismText, susceptibilities } of culture.isolates) {
      const known = knowledge.organisms.read(organismText);
      const reason = !culture.isFinal
        ? 'Isolates whose report is not final'
        : SCREENING.test(culture.specimen ?? '')
          ? 'Isolates from screening specimens'
          : !known && UNNAMED.test(organismText) && 'Isolates with no named organism';
      if (reason) {
        omissions.push(rowOf(row, { reason }));
        continue;
      }
      const results = new Map<string, Interpretation>();
      for (const { antimicrobialText, interpretation } of susceptibilities) {
        const name = knowledge.antimicrobialTested(antimicrobialText)?.name ?? antimicrobialText.toLowerCase();
        // Of two results for one drug, the one that warns stands.
        if ((results.get(name) ?? 'S') === 'S') results.set(name, interpretation);
      }
      isolates.push(
        rowOf(row, {
          organism: known?.name ?? sentenceCase(organismText),
          specimen: culture.specimen && sentenceCase(culture.specimen),
          results: [...results].map(([antimicrobial, interpretation]) => ({ antimicrobial, interpretation })),
        }),
      );
    }
  }
  return { isolates, omissions };
}
