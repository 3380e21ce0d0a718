import type { DrugPage } from '#antimicrobials/contract';
import { GRAVITIES, type DoseRow } from '#formulary/contract';
import { readIsolates, type Drug, type Knowledge } from '#formulary/domain';
import { groupBy, unique } from '#kernel';
import type { PathwayContent } from '#pathways/contract';
import { widgetsIn } from '#pathways/domain';
import { dosedDrug } from '#vancomycin/contract';
import { purposeOf } from './ranges.js';

const BACTERIA = `Staphylococcus aureus, MRSA, Streptococcus pyogenes, Streptococcus pneumoniae, Enterococcus faecalis,
  Enterococcus faecium, Listeria monocytogenes, Escherichia coli, ESBL Escherichia coli, Klebsiella pneumoniae,
  Proteus mirabilis, Enterobacter cloacae, Pseudomonas aeruginosa, Haemophilus influenzae, Neisseria meningitidis,
  Bacteroides fragilis, Legionella pneumophila, Mycoplasma pneumoniae`.split(/,\s+/);
const FUNGI = [
  'Candida albicans',
  'Candida glabrata',
  'Candida krusei',
  'Cryptococcus neoformans',
  'Aspergillus fumigatus',
];
const USUAL = {
  active: 'active',
  likely: 'active',
  unknown: 'varies',
  unreliable: 'unreliable',
  inactive: 'inactive',
} as const;

export interface Susceptibility {
  readonly organism: string;
  readonly percent: number;
  readonly tested: number;
}

/** The common organisms, and any other of which the hospital has enough results. */
export function spectrumOf(drug: Drug, local: readonly Susceptibility[], knowledge: Knowledge): DrugPage['spectrum'] {
  const common = drug.category === 'antibacterial' ? BACTERIA : drug.category === 'antifungal' ? FUNGI : [];
  const read = (texts: readonly string[]) =>
    readIsolates(
      texts.map((organismText) => ({ organismText, susceptibilities: [] })),
      knowledge,
    );
  const listed = read(common).map(({ name }) => name);
  const texts = [...common, ...unique(local.map(({ organism }) => organism)).filter((name) => !listed.includes(name))];
  return texts.flatMap((organism) =>
    read([organism]).map((isolate) => {
      const found = isolate.markers.length === 0 ? local.find((each) => each.organism === isolate.name) : undefined;
      const { verdict } = knowledge.activities.of(isolate, {
        drug,
        route: null,
        site: drug.name === 'nitrofurantoin' ? 'bladder' : 'other',
      });
      return {
        organism,
        usual: USUAL[verdict],
        local: found ? { percent: found.percent, tested: found.tested } : null,
      };
    }),
  );
}

export function safetyOf({ name }: Drug, { data, drugTerms }: Knowledge) {
  const has = (terms: readonly string[]) => drugTerms.namesIn(terms).has(name);
  return {
    interactions: data.interactions
      .flatMap(({ these, those, ...row }) => {
        const others = [
          ...(has(these) ? drugTerms.namesIn(those) : []),
          ...(has(those) ? drugTerms.namesIn(these) : []),
        ];
        return others.length > 0
          ? {
              ...row,
              others: unique(others)
                .filter((other) => other !== name)
                .sort(),
            }
          : [];
      })
      .sort((a, b) => GRAVITIES.indexOf(a.gravity) - GRAVITIES.indexOf(b.gravity)),
    contraindications: [...drugTerms.rowsNaming(data.contraindications, name)],
    harms: [...drugTerms.rowsNaming(data.harms, name)],
    levels: data.levels.find((row) => row.drug === name) ?? null,
  };
}

/** The top of a range would do harm: these go by levels and a dosing weight, and colistin's milligram has two meanings. */
const NO_RANGE = [...dosedDrug.options, 'colistin'];

/**
 * A use goes whole if any of its rows has no source, lest the row for sound kidneys stand in for a missing one. A
 * neonate's dose needs two signatures, which this table does not have.
 */
export function sourcedRanges({ name }: Drug, { doses }: Knowledge): DoseRow[] {
  if (NO_RANGE.includes(name)) return [];
  const rows = doses.of(name).flatMap(({ row }) => (row.ageGroup === 'neonate' ? [] : row));
  return [...groupBy(rows, purposeOf).values()]
    .filter((use) => use.every(({ source }) => source && !source.startsWith('Model-written')))
    .flat();
}

/** Each distinct dose of a drug in these pathways. Its duration belongs to the pathway. */
export function advisedIn(
  pathways: readonly (PathwayContent & { id: string })[],
  { name }: Drug,
  { matcher }: Knowledge,
): DrugPage['advised'] {
  const uses = pathways.flatMap(({ id, details: { title, audience }, pages }) =>
    widgetsIn(pages)
      .flatMap((widget) => (widget.id === 'Treatment' ? widget.treatmentSettings.lines : []))
      .filter(({ drug, dose }) => dose !== null && matcher.named(drug)?.name === name)
      .map((line) => ({ line: { ...line, drug: name, durationDays: null }, audience, pathway: { id, title } })),
  );
  return [...groupBy(uses, ({ line, audience }) => JSON.stringify([line, audience])).values()].flatMap((same) =>
    same.slice(0, 1).map(({ line, audience }) => ({
      line,
      audience,
      pathways: [...new Map(same.map(({ pathway }) => [pathway.id, pathway])).values()],
    })),
  );
}
