import { capitalised, plural } from '#kernel';
import type { Concern, ProgrammeClass, Reason } from '#stewardship/contract';
import type { Therapy } from '../clinical-state/courses.js';
import { CREATININE_COUNTS_FOR_HOURS, type ClinicalState } from '../clinical-state/clinical-state.js';

export interface Finding {
  readonly evidence: string;
  readonly drug: string | null;
  /** What a dismissal holds on to, where the evidence also has words that change with the calendar. */
  readonly basis?: string;
  /** Where it is not the rule's own. */
  readonly concern?: Concern;
  readonly title?: string;
  /** For a finding that is graver or slighter than its rule's usual one. */
  readonly weight?: number;
  /** The name of every drug that the evidence proposes. */
  readonly suggests?: readonly string[];
  /** The rule could not decide, and the evidence says what it lacks. */
  readonly isGap?: true;
}

/** A pure function of a chart at one moment. Every default is model-written, for a health service to confirm. */
export interface Rule<Threshold extends string = string> {
  readonly id: string;
  readonly title: string;
  readonly weight: number;
  readonly concern: Concern;
  readonly reason: Reason;
  readonly hintID: number | null;
  readonly thresholds: Record<Threshold, readonly [value: number, label: string]>;
  check(clinical: ClinicalState, limits: Record<Threshold, number>): Finding[];
}

export const rule = <Threshold extends string>(spec: Rule<Threshold>): Rule => spec;

export type RulesByClass = Record<ProgrammeClass, readonly Rule[]>;

type Particulars = Pick<Finding, 'basis' | 'concern' | 'title' | 'weight' | 'suggests'>;

export const found = (evidence: string, about: Pick<Therapy, 'drug'> | null = null, more?: Particulars): Finding[] => [
  { evidence: capitalised(evidence), drug: about?.drug.name ?? null, ...more },
];

export const lacks = (evidence: string): Finding[] => [{ evidence: capitalised(evidence), drug: null, isGap: true }];

export const lacksStart = ({ drug }: Therapy) => lacks(`${drug.name} has no start`);

export const inWords = (items: readonly string[]) =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1) ?? ''}`;

export const namesOf = (therapies: readonly Therapy[]) => inWords(therapies.map(({ drug }) => drug.name));

/** For a rule about what else is on the chart. Empty when every text is known or has been reviewed. */
export function unreadOrders(clinical: ClinicalState): string {
  const { length } = clinical.textsThat(({ needsReview }) => needsReview);
  return length === 0 ? '' : `${plural(length, 'medicine')} on the chart ${length === 1 ? 'is' : 'are'} not recognised`;
}

export const lacksReading = (clinical: ClinicalState) => (unreadOrders(clinical) ? lacks(unreadOrders(clinical)) : []);

export const lacksCreatinine = () => lacks(`no creatinine in the last ${CREATININE_COUNTS_FOR_HOURS} hours`);

/** Gives `then` words such as `CrCl is 24 mL/min (creatinine 182 µmol/L on 3 Feb)`, when it is under the limit. */
export function whenKidneysUnder(
  clinical: ClinicalState,
  mlMin: number,
  then: (evidence: string) => Finding[],
): Finding[] {
  const { kidney } = clinical;
  if (clinical.has('dialysis')) return then('the patient is on dialysis');
  if (!kidney || kidney.isOld) return lacksCreatinine();
  if (kidney.mlMin === null)
    return lacks("kidney function needs an exact creatinine, age and sex, and a child's height");
  if (kidney.mlMin >= mlMin) return [];
  const creatinine = `creatinine ${kidney.creatinineUmolL} µmol/L on ${clinical.on(kidney.taken)}`;
  return then(`${kidney.measure} is ${kidney.mlMin} mL/min (${creatinine})`);
}
