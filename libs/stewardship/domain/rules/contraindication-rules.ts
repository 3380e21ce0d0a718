import { GRAVITIES, type ReferenceRow } from '#formulary/contract';
import { holdsWords, statesWords, wordsOf } from '#formulary/domain';
import { dayOf, formatAge } from '#kernel';
import { conditionsIn, states } from '#patients/domain';
import type { ProgrammeClass } from '#stewardship/contract';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { WEIGHT_OF, isActing, saySource, suggestedIn, therapiesFor } from './programme.js';
import { found, rule, whenKidneysUnder, type Finding } from './rule.js';

type Row = ReferenceRow<'contraindications'>;

const DAYS_IN_A_MONTH = 365.25 / 12;

function hasCondition(condition: string, clinical: ClinicalState): boolean {
  const [known] = conditionsIn(condition).toReversed();
  if (known) return clinical.has(known);
  const [first = ''] = wordsOf(condition);
  // An earlier stroke or reaction still counts, so only a denial is minded.
  const isStated = (words: string) =>
    states(words.replace(/\b(previous|prior|past|history of|h\/o)\b/gi, ''), new RegExp(first.slice(0, 4)));
  return clinical.words.some((words) => holdsWords(words, condition) && isStated(words));
}

/** Gives `then` the words for what the row objects to in this patient. */
function when(row: Row, clinical: ClinicalState, then: (why: string) => Finding[]): Finding[] {
  const { conditions, underAgeMonths, clearanceUnder } = row;
  const condition = conditions.find((each) => hasCondition(each, clinical));
  if (condition) return then(`the chart shows ${condition}`);
  const [{ birthDate }, { now, timeZone }] = [clinical.chart.patient, clinical.moment];
  if (birthDate && underAgeMonths && (clinical.ageDays ?? 0) < Math.floor(underAgeMonths * DAYS_IN_A_MONTH))
    return then(`the patient is aged ${formatAge(birthDate, dayOf(now, timeZone))}`);
  return clearanceUnder ? whenKidneysUnder(clinical, clearanceUnder, then) : [];
}

export const contraindicationRule = (id: string, drugClass: ProgrammeClass) =>
  rule({
    id,
    title: 'Not for this patient',
    concern: 'contraindication',
    weight: WEIGHT_OF.avoid,
    reason: 'cease',
    hintID: null,
    thresholds: {},
    check(clinical) {
      const { data, drugTerms } = clinical.moment.knowledge;
      return therapiesFor(drugClass, clinical).flatMap((therapy) => {
        const { drug, active } = therapy;
        const isExcused = ({ unlessFor }: Row) =>
          unlessFor.some((words) => active.some(({ order }) => statesWords(order.indication, words)));
        const rows = drugTerms.rowsNaming(data.contraindications, drug.name).filter((row) => !isExcused(row));
        if (rows.length === 0 || !isActing(therapy, clinical)) return [];
        const said = new Set<string>();
        return rows
          .toSorted((a, b) => GRAVITIES.indexOf(a.gravity) - GRAVITIES.indexOf(b.gravity))
          .flatMap((row) =>
            when(row, clinical, (why) => {
              if (said.has(why)) return [];
              said.add(why);
              return found(`${drug.name} is charted, and ${why}. ${row.effect}. ${saySource(row.source)}`, therapy, {
                basis: row.name,
                weight: WEIGHT_OF[row.gravity],
                suggests: suggestedIn(row.effect, [therapy], clinical),
              });
            }),
          );
      });
    },
  });
