import type { BodySite, ReferenceRow, Standard } from '#formulary/contract';
import { Memo, groupBy, unique } from '#kernel';
import type { MicrobiologyTables } from './tables.js';
import type { Organism } from './taxonomy.js';

type Breakpoint = ReferenceRow<'breakpoints'>;
export type Verdict = 'S' | 'SDD' | 'I' | 'R' | 'NS';

export const LEAST_ACTIVE_FIRST: readonly Verdict[] = ['R', 'NS', 'I', 'SDD', 'S'];
export const isResistant = (verdict: Verdict | undefined) => verdict === 'R' || verdict === 'NS';

/** Products and salts that a laboratory tests as one drug. */
const TESTED_AS: Partial<Record<string, string>> = {
  penicillin: 'benzylpenicillin',
  'procaine benzylpenicillin': 'benzylpenicillin',
  'benzathine benzylpenicillin': 'benzylpenicillin',
  'imipenem-cilastatin': 'imipenem',
  pivmecillinam: 'mecillinam',
};
export const testedAs = (name: string) => TESTED_AS[name] ?? name;

export interface Setting {
  readonly site: BodySite;
  /** Null where no route is in question. */
  readonly isOral: boolean | null;
}

export interface Measurement {
  readonly drug: string;
  /** As written: `<=0.5`, `8/4` or `21`. */
  readonly value: string;
  /** The disk's potency, for a zone. */
  readonly disk?: string;
  /** Where the test's own name says which it follows. */
  readonly standard?: Standard;
}

const fits = new Memo<number>();

/** How many of a qualifier's limits hold here, such as "Oral, meningitis"; -1 if one does not. */
export const fitOf = (qualifier: string | null, setting: Setting): number =>
  fits.of(`${setting.site} ${String(setting.isOral)} ${qualifier ?? ''}`, () => workOutFit(qualifier, setting));

function workOutFit(qualifier: string | null, { site, isOral }: Setting): number {
  const text = qualifier?.toLowerCase() ?? '';
  const says = (word: string) => new RegExp(`(?<!non.?|other than )${word}`).test(text);
  const denies = (word: string) => text.includes(word) && !says(word);
  const places: [string, BodySite[]][] = [
    ['mening', ['brain']],
    ['endocard', ['heart']],
    ['pneumonia', ['lung']],
    ['skin', ['skin']],
    ['originating', ['bladder', 'kidney']],
    ['(urin|\\buti\\b|cystitis)', ['bladder']],
  ];
  const only = places.filter(([word]) => says(word)).flatMap(([, sites]) => sites);
  const [byMouth, injected] = [/\boral/.test(text), /intravenous|parenteral|\biv\b/.test(text)];
  const isElsewhere = places.some(([word, sites]) => denies(word) && sites.includes(site));
  const isOtherRoute = byMouth !== injected && (isOral ?? false) !== byMouth;
  if (isElsewhere || isOtherRoute || (only.length > 0 && !only.includes(site))) return -1;
  if (/prophylaxis|inhaled|combination|high.level|synergy|\b(120|500|1000|2000)\b/.test(text)) return -1;
  return (only.length > 0 ? 3 - Number(says('originating')) : 0) + Number(byMouth !== injected);
}

const MEASURE = /^([<>]=?|[≤≥]|=[<>]?)? ?(\d*[.,]?\d+)(?: ?\/ ?[\d.]+)?(?: ?(?:mg\/l|[uµμ]g\/ml|mcg\/ml|mm))?$/i;
export const isMeasurement = (text: string) => MEASURE.test(text);

/** An MIC's doubling dilution. 0.06 and 0.064 are one, and a strip's 1.5 rounds up to 2. */
const stepOf = (mgL: number) => Math.ceil(Math.log2(mgL) - 0.1);
/** EUCAST's way to say that no isolate is S at the standard dose. */
const NEVER_S = 0.001;

function judge(
  { breakpointS, breakpointR, isSdd, method }: Breakpoint,
  standard: Standard,
  { value, drug }: Measurement,
) {
  const [, sign = '', digits = ''] = MEASURE.exec(value) ?? [];
  const written = Number(digits.replace(',', '.'));
  if (!written || !breakpointS) return null;
  // Some analysers give co-trimoxazole as both of its parts, and breakpoints are for the trimethoprim.
  const amount = method === 'MIC' && drug === 'co-trimoxazole' && written % 10 === 0 ? written / 20 : written;
  // On this scale more is more resistant, for zones too.
  const scale = method === 'MIC' ? stepOf : (mm: number) => -mm;
  const at = (point: number): Verdict => {
    if (point <= scale(breakpointS)) return 'S';
    if (breakpointR === null) return 'NS';
    return point >= scale(breakpointR) + Number(standard === 'EUCAST') ? 'R' : isSdd ? 'SDD' : 'I';
  };
  const [isBelow, isAbove] = [/[<≤]/.test(sign), /[>≥]/.test(sign)];
  const isCap = method === 'MIC' ? isBelow : isAbove;
  const verdict = at(scale(amount) + (sign === '<' || sign === '>' ? (isCap ? -1 : 1) : 0));
  if (!isBelow && !isAbove) return verdict;
  if (!isCap) return isResistant(verdict) ? verdict : null;
  return verdict === 'S' || (verdict === 'I' && breakpointS <= NEVER_S) ? verdict : null;
}

export class Breakpoints {
  private index: Map<string, Breakpoint[]> | undefined;

  constructor(private readonly knowledge: MicrobiologyTables) {}

  /** With no standard known, only what EUCAST and CLSI agree on. Null where a capped value could be either. */
  interpret(organism: Organism, measurement: Measurement, setting: Setting): { verdict: Verdict; by: string } | null {
    const said = measurement.standard ?? this.knowledge.standard;
    const answers = (said ? [said] : (['EUCAST', 'CLSI'] as const)).flatMap((standard) => {
      const row =
        this.find(organism, measurement, standard, setting) ??
        (setting.isOral === null
          ? this.find(organism, measurement, standard, { ...setting, isOral: true })
          : undefined);
      return row ? [{ verdict: judge(row, standard, measurement), by: row.guideline }] : [];
    });
    const [verdict, other] = unique(answers.map((each) => each.verdict));
    return verdict && other === undefined ? { verdict, by: answers.map(({ by }) => by).join(' and ') } : null;
  }

  /** The nearest taxon's, then the newest guideline's, then the one most particular to this infection. */
  private find({ lineage }: Organism, { drug, disk }: Measurement, standard: Standard, setting: Setting) {
    const potency = (text: string | null | undefined) => Math.floor(parseFloat(text ?? ''));
    const yearOf = ({ guideline }: Breakpoint) => Number(/\d{4}/.exec(guideline)?.[0] ?? Infinity);
    const fit = ({ infection }: Breakpoint) => fitOf(infection, setting);
    for (const name of lineage) {
      const rows = (this.rows.get(`${name}\n${drug}`) ?? []).filter(
        (row) =>
          row.guideline.toUpperCase().includes(standard) &&
          (disk === undefined
            ? row.method === 'MIC'
            : row.method === 'DISK' && potency(row.diskDose) === potency(disk)) &&
          fit(row) >= 0,
      );
      // Of equals, the health service's own comes last in the table.
      const [best] = rows.reverse().sort((a, b) => yearOf(b) - yearOf(a) || fit(b) - fit(a));
      if (best) return best;
    }
    return undefined;
  }

  private get rows() {
    const { knowledge } = this;
    return (this.index ??= groupBy(knowledge.data.breakpoints, ({ organism, antimicrobial }) =>
      [
        knowledge.organisms.named(organism)?.name,
        testedAs(knowledge.antimicrobialTested(antimicrobial)?.name ?? ''),
      ].join('\n'),
    ));
  }
}
