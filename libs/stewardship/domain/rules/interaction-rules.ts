import type { Interaction } from '#formulary/domain';
import { groupBy, unique } from '#kernel';
import { isActive } from '#patients/domain';
import type { ProgrammeClass } from '#stewardship/contract';
import { therapiesOf, type Therapy } from '../clinical-state/courses.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { valuesCalled } from '../clinical-state/results.js';
import { overlap } from './course-rules.js';
import { WEIGHT_OF, isActing, saySource, suggestedIn, therapiesFor } from './programme.js';
import { found, lacksReading, namesOf, rule } from './rule.js';

const RESULTS_COUNT_FOR_HOURS = 72;

/** A blank route may be by mouth, and so may "PO/IV". */
const maySwallow = ({ active }: Therapy, { moment: { knowledge } }: ClinicalState) =>
  active.some(
    ({ route, order }) =>
      route === 'po' ||
      (route === null && (order.route ?? 'po').split(/\/| or /).some((each) => knowledge.routes.read(each) === 'po')),
  );

function applies({ routes, onlyFor }: Interaction, first: Therapy, second: Therapy, clinical: ClinicalState): boolean {
  const { syndromes } = clinical.moment.knowledge;
  const isFor = () =>
    first.active.some(({ order }) => syndromes.read(order.indication).some(({ name }) => onlyFor.includes(name)));
  const isMet = (therapy: Therapy) =>
    clinical.therapies.includes(therapy) &&
    (routes === 'swallowed' ? maySwallow(therapy, clinical) : isActing(therapy, clinical));
  const isGiven = routes === 'any' || (isMet(first) && isMet(second));
  return isGiven && (onlyFor.length === 0 || isFor()) && overlap([first, second]);
}

/** Creams, gels and drops, which are not therapy. */
function usedLocally({ chart, moment, therapies }: ClinicalState): Therapy[] {
  const lines = chart.orders.flatMap((order) => {
    const { drugs, route } = moment.knowledge.matcher.match(order.drugText, order.route);
    const local = drugs.filter(({ name, drugClass }) => drugClass && !therapies.some(({ drug }) => drug.name === name));
    const isCurrent = local.length > 0 && isActive(order, moment.now, moment.timeZone);
    return isCurrent ? local.map((drug) => ({ drug, order, route, isActive: true })) : [];
  });
  return therapiesOf(lines, null, moment);
}

/** Each pair that has one of these drugs, under the gravest row that it meets. */
function pairsWith(own: readonly Therapy[], clinical: ClinicalState) {
  const therapies = [...clinical.therapies, ...usedLocally(clinical)];
  const { interactions } = clinical.moment.knowledge;
  return therapies.flatMap((a, index) =>
    therapies.slice(index + 1).flatMap((b) => {
      if (!own.includes(a) && !own.includes(b)) return [];
      const met = (first: Therapy, second: Therapy) =>
        interactions
          .of(first.drug.name, second.drug.name)
          .flatMap((row) => (applies(row, first, second, clinical) ? [{ row, first, second }] : []));
      return [...met(a, b), ...met(b, a)]
        .sort((one, other) => interactions.rankOf(one.row) - interactions.rankOf(other.row))
        .slice(0, 1);
    }),
  );
}

export const interactionRule = (id: string, drugClass: ProgrammeClass) =>
  rule({
    id,
    title: 'Interaction',
    concern: 'interaction',
    weight: WEIGHT_OF.avoid,
    reason: 'reviewInteraction',
    hintID: null,
    thresholds: {},
    check(clinical) {
      const own = therapiesFor(drugClass, clinical).filter(({ drug }) => drug.drugClass);
      if (own.length === 0) return [];
      const findings = [...groupBy(pairsWith(own, clinical), ({ row }) => row)].flatMap(([row, pairs]) => {
        const firsts = unique(pairs.map(({ first }) => first));
        const seconds = unique(pairs.map(({ second }) => second));
        const isOneAmongAll = seconds.some((each) => firsts.includes(each));
        const all = unique([...firsts, ...seconds]);
        const drugs = isOneAmongAll ? `${namesOf(all)} together` : `${namesOf(firsts)} with ${namesOf(seconds)}`;
        const last = row.test ? valuesCalled(row.test, clinical, RESULTS_COUNT_FOR_HOURS).at(-1) : undefined;
        const sentences = [`${drugs}: ${row.effect}`, last && `${row.test ?? ''}: ${clinical.say(last)}`, row.action];
        return found(
          [...sentences, saySource(row.source)].filter(Boolean).join('. '),
          all.find((each) => own.includes(each)),
          {
            basis: `${row.name} ${drugs}`,
            weight: WEIGHT_OF[row.gravity],
            suggests: suggestedIn(row.action, all, clinical),
          },
        );
      });
      return [...findings, ...lacksReading(clinical)];
    },
  });
