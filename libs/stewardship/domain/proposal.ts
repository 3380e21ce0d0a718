import type { Drug } from '#formulary/domain';
import type { Instant } from '#kernel';
import type { ChartOrder, PatientBanner } from '#patients/contract';
import { endOf } from '#patients/domain';
import type { Intervention, Proposal, Reason } from '#stewardship/contract';
import { linesOf, type Line, type Moment } from './clinical-state/courses.js';

/** Advice that is followed by charting a drug of this category. */
const ASKS_FOR: Partial<Record<Reason, Drug['category']>> = {
  opioideNoLax: 'laxative',
  addNonOpioid: 'analgesic',
  noDVTProph: 'anticoagulant',
};
const MET_BY_CEASING: readonly Reason[] = ['cease', 'thromboticWithhold', 'allergyMismatch', 'reviewInteraction'];
const MET_BY_ANOTHER_DRUG: readonly Reason[] = ['changeAntimicrobial', 'microMismatch', 'allergyMismatch'];

/** What the orders since an intervention suggest came of it. A person still decides. */
export function proposeOutcome(
  { drug: advised, reason, recordedAt, result, inError }: Intervention,
  chart: { patient: Pick<PatientBanner, 'placement'>; orders: readonly ChartOrder[] },
  moment: Moment,
): Proposal | null {
  if (result || inError) return null;
  const { knowledge, now, timeZone } = moment;
  const name = advised && (knowledge.matcher.named(advised)?.name ?? advised);
  const lines = linesOf(chart.orders, moment);
  const startOf = ({ order }: Line) => order.start?.at ?? '';
  const since = lines.filter((line) => startOf(line) >= recordedAt && startOf(line) <= now);
  const propose = (outcome: Proposal['outcome'], because: string, actedAt: Instant) => ({ outcome, because, actedAt });

  const added = since.find(({ drug }) => drug.category === ASKS_FOR[reason]);
  if (added) return propose('accepted', `${added.drug.name} was charted`, startOf(added));

  const own = lines.filter((line) => line.drug.name === name && startOf(line) < recordedAt);
  const endedAt = own
    .flatMap(({ order }) => endOf(order, timeZone) ?? [])
    .sort()
    .at(-1);
  const goesOn = own.some((line) => line.isActive && (reason !== 'intravenousTxTooLong' || line.route === 'iv'));
  if (!name || !endedAt || endedAt < recordedAt || goesOn) return null;
  const actedAt = endedAt < now ? endedAt : now;

  const successors = since.filter(({ drug }) => drug.category === own[0]?.drug.category);
  const oral = successors.find(({ route }) => route === 'po');
  if (reason === 'intravenousTxTooLong' && oral) {
    return propose('accepted', `${name} was switched to oral ${oral.drug.name}`, actedAt);
  }
  const again = successors.find(({ drug }) => drug.name === name);
  if (again) {
    const isSame = own.some(
      ({ order }) => order.dose === again.order.dose && order.frequency === again.order.frequency,
    );
    return reason === 'doseIncorrect' && !isSame
      ? propose('accepted', `The dose of ${name} was changed`, actedAt)
      : null;
  }
  const [next] = successors;
  if (next) {
    const outcome = MET_BY_ANOTHER_DRUG.includes(reason) ? 'accepted' : 'partlyAccepted';
    return propose(outcome, `${name} was switched to ${next.drug.name}`, actedAt);
  }
  if (!chart.patient.placement) return propose('noLongerRelevant', `${name} ended and the patient has left`, actedAt);
  return propose(MET_BY_CEASING.includes(reason) ? 'accepted' : 'noLongerRelevant', `${name} was ceased`, actedAt);
}
