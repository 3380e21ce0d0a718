import type { ReferenceRow } from '#formulary/contract';
import { groupBy, plural, unique } from '#kernel';
import type { ProgrammeClass } from '#stewardship/contract';
import { isRepeated, type Therapy } from '../clinical-state/courses.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { valuesCalled } from '../clinical-state/results.js';
import { isActing, saySource, suggestedIn, therapiesFor } from './programme.js';
import { found, lacks, namesOf, rule, type Finding } from './rule.js';

type Harm = ReferenceRow<'harms'>;
type Value = ReturnType<typeof valuesCalled>[number];

const RESULTS_COUNT_FOR_HOURS = 72;
const URGENT = 85;
/** How much worse than before the drug a value must be, to be laid at its door. */
const WORSE_BY = 1.25;

const isPast = ({ above, below }: Harm, { value, comparator }: Value) =>
  (above !== null && (value > above || (value === above && comparator === '>'))) ||
  (below !== null && (value < below || (value === below && comparator === '<')));

/** Neutropenia that came before an antibiotic is its reason, and not its doing. */
function isNewOn(
  { start, dayOfTherapy }: Therapy,
  row: Harm,
  values: readonly Value[],
  last: Value,
  clinical: ClinicalState,
) {
  if (row.fromDay === null) return true;
  if (!start) return row.fromDay === 1;
  if ((dayOfTherapy ?? 0) < row.fromDay || last.taken.at <= start.at) return false;
  const before = values.findLast(({ taken }) => taken.at <= start.at) ?? values.find((each) => each !== last);
  if (!before) return !(/neutrophil/i.test(row.test) && hasOtherCause(clinical));
  return (
    !isPast(row, before) ||
    (row.above === null ? last.value * WORSE_BY < before.value : last.value > before.value * WORSE_BY)
  );
}

const hasOtherCause = ({ chart, lines }: ClinicalState) =>
  [...(chart.patient.conditions ?? []), ...lines.map(({ order }) => order.indication ?? '')].some((words) =>
    /neutrop|chemo|leuka?em/i.test(words),
  );

function testDue(therapy: Therapy, row: Harm, last: Value | undefined, clinical: ClinicalState): Finding[] {
  const [{ drug, start }, days] = [therapy, row.dueEveryDays];
  if (!days || !start || !isRepeated(therapy)) return [];
  if ([start, last?.taken].some((time) => time && clinical.hoursSince(time) <= days * 24)) return [];
  const evidence = `${row.test}: no result in ${plural(days, 'day')}, on ${drug.name}. ${saySource(row.source)}`;
  return found(evidence, therapy, { concern: 'monitoring', title: 'Test due', weight: 40 });
}

export const harmRule = (id: string, drugClass: ProgrammeClass) =>
  rule({
    id,
    title: 'Sign of harm',
    concern: 'toxicity',
    weight: 70,
    reason: 'cease',
    hintID: null,
    thresholds: {},
    check(clinical) {
      const { data, drugTerms } = clinical.moment.knowledge;
      const signs: { therapy: Therapy; row: Harm; last: Value; isUrgent: boolean }[] = [];
      const others: Finding[] = [];
      for (const therapy of therapiesFor(drugClass, clinical).filter((each) => isActing(each, clinical))) {
        for (const row of drugTerms.rowsNaming(data.harms, therapy.drug.name)) {
          const values = valuesCalled(row.test, clinical, Infinity);
          const last = values.at(-1);
          others.push(...testDue(therapy, row, last, clinical));
          if (!last || !isPast(row, last) || !isNewOn(therapy, row, values, last, clinical)) continue;
          const { above, urgentAt } = row;
          const isUrgent = urgentAt !== null && (above === null ? last.value <= urgentAt : last.value >= urgentAt);
          // A test that is due only weekly counts until the next.
          const countsFor = Math.max(RESULTS_COUNT_FOR_HOURS, (row.dueEveryDays ?? 0) * 24);
          if (clinical.hoursSince(last.taken) <= countsFor) signs.push({ therapy, row, last, isUrgent });
          else others.push(...lacks(`${row.test}: ${clinical.say(last)}, not repeated since`));
        }
      }
      const findings = [...groupBy(signs, ({ last }) => last)].flatMap(([last, all]) => {
        const { row, isUrgent, therapy } = all.find((each) => each.isUrgent) ?? all[0] ?? {};
        if (!row) return [];
        const drugs = unique(all.map((each) => each.therapy));
        const evidence = `${row.test}: ${clinical.say(last)}, on ${namesOf(drugs)}. ${row.action}. ${saySource(row.source)}`;
        return found(evidence, therapy, {
          basis: `${row.test} ${last.taken.at}`,
          suggests: suggestedIn(row.action, drugs, clinical),
          ...(isUrgent && { weight: URGENT }),
        });
      });
      return [...findings, ...others];
    },
  });
