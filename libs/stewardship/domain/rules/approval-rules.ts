import { statesWords } from '#formulary/domain';
import { statusOf } from '#ipu/domain';
import { dayOf, formatDay } from '#kernel';
import type { Approval } from '#stewardship/contract';
import { formatApprovedDrugs, isInForce, waitsForTeam } from '../approval.js';
import type { Therapy } from '../clinical-state/courses.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { found, lacks, rule, unreadOrders } from './rule.js';

export const EMERGENCY_RULE = 'emergencyCode';
const WAITING_RULE = 'approvalWaiting';

/** Someone is waiting on the team's decision, and only that decision ends these flags. */
export const needsDecision = ({ rule }: { rule: string }) => rule === EMERGENCY_RULE || rule === WAITING_RULE;

const approvalsIn = ({ chart }: ClinicalState) => chart.approvals ?? [];
const isEmergency = (approval: Approval) =>
  approval.source.kind === 'emergency' && approval.isUnverified && !approval.ended;

/** Every route that the drug is ordered by has to be approved. */
const approvalsOf = ({ drug: { name }, active }: Therapy, clinical: ClinicalState) =>
  approvalsIn(clinical).filter(({ drugs }) => {
    const routes = drugs
      .filter(({ drug }) => drug === name)
      .map(({ route }) => clinical.moment.knowledge.routes.read(route));
    return active.every(({ route }) => routes.some((approved) => !approved || !route || approved === route));
  });

/** The expiry that is furthest off, among the codes that have covered this course. */
const lastCodeOf = (therapy: Therapy, clinical: ClinicalState) =>
  approvalsOf(therapy, clinical)
    .flatMap(({ code, expiresAt, ended }) => (expiresAt && !ended ? [{ code, expiresAt }] : []))
    .filter(({ expiresAt }) => expiresAt > clinical.moment.now || expiresAt > (therapy.start?.at ?? ''))
    .sort((a, b) => a.expiresAt.localeCompare(b.expiresAt))
    .at(-1);

/** A code for one route cannot be checked against an order that names none. */
function lacksRoute({ drug: { name }, active }: Therapy, clinical: ClinicalState) {
  const { knowledge, now } = clinical.moment;
  const allowsAny = approvalsIn(clinical)
    .filter((approval) => isInForce(approval, now))
    .flatMap(({ drugs }) =>
      drugs.filter(({ drug }) => drug === name).map(({ route }) => !knowledge.routes.read(route)),
    );
  return allowsAny.length > 0 && !allowsAny.includes(true) && active.some(({ route }) => !route)
    ? lacks(`the code for ${name} names a route, and an order has none`)
    : [];
}

/** An IPU is the drug committee's leave, and not the antimicrobial team's. It is named, and a code is still needed. */
function ipuEndOf({ drug: { name } }: Therapy, { chart, moment: { knowledge, now, timeZone } }: ClinicalState) {
  return (chart.ipus ?? [])
    .filter((ipu) => statusOf(ipu, dayOf(now, timeZone)) === 'approved')
    .filter(({ drug }) => knowledge.matcher.match(drug, null).drugs.some((each) => each.name === name))
    .flatMap(({ approvalEndDate }) => approvalEndDate ?? [])
    .sort()
    .at(-1);
}

/** The team's refusal of a drug by any route that it is ordered by. */
const refusalOf = ({ drug: { name }, active }: Therapy, clinical: ClinicalState) =>
  approvalsIn(clinical).find(
    ({ ended, drugs }) =>
      ended &&
      drugs.some(({ drug, route: written }) => {
        const refused = clinical.moment.knowledge.routes.read(written);
        return drug === name && active.some(({ route }) => !refused || !route || route === refused);
      }),
  )?.ended;

function whyUnapproved(therapy: Therapy, clinical: ClinicalState): string {
  const ended = refusalOf(therapy, clinical);
  if (ended) return `its approval was ${ended.how} on ${clinical.on(ended)}`;
  const ipuEnd = ipuEndOf(therapy, clinical);
  return ipuEnd ? `has an IPU until ${formatDay(ipuEnd)}, but no approval code` : 'has no approval';
}

/** The site's listed indications for a drug, and those of them that its orders name. */
export function listedIndications({ drug, active }: Therapy, { chart, moment }: ClinicalState) {
  const { indications } = moment.knowledge.listingOf(drug.name, chart.patient.placement?.site ?? null);
  const written = active.flatMap(({ order }) => order.indication ?? []);
  const named = indications.filter(({ indication }) => written.some((text) => statesWords(text, indication)));
  return { indications, written, named };
}

/** In force, for a drug that nobody has ordered since. */
export const awaitsOrder = (approval: Approval, clinical: ClinicalState) =>
  isInForce(approval, clinical.moment.now) &&
  !clinical.lines.some(
    ({ drug: { name }, order, isActive }) =>
      approval.drugs.some(({ drug }) => drug === name) &&
      (isActive || (order.endedAt ?? order.stop?.at ?? '') > approval.requested.at),
  );

export const APPROVAL_RULES = [
  rule({
    id: EMERGENCY_RULE,
    title: 'Emergency code',
    weight: 100,
    reason: 'other',
    hintID: 3,
    thresholds: {},
    concern: 'other',
    check: (clinical) =>
      approvalsIn(clinical)
        .filter(isEmergency)
        .flatMap((approval) => {
          const { code, requested } = approval;
          return found(
            `${requested.by.name} took ${code} for ${formatApprovedDrugs(approval)} at ${clinical.at(requested.at)}`,
          );
        }),
  }),
  rule({
    id: WAITING_RULE,
    title: 'Approval to decide',
    weight: 80,
    reason: 'other',
    hintID: null,
    thresholds: {},
    concern: 'other',
    check: (clinical) =>
      approvalsIn(clinical)
        .filter((approval) => waitsForTeam(approval) && !isEmergency(approval))
        .flatMap((approval) => {
          const { code, requested, granted, extensionAsked: asked } = approval;
          const drugs = formatApprovedDrugs(approval);
          if (asked) return found(`${asked.by.name} asked to extend ${code} for ${drugs}`, null, { basis: asked.at });
          if (granted) return found(`${requested.by.name} recorded ${code} for ${drugs}, which is not yet verified`);
          return found(`${requested.by.name} requested ${drugs} at ${clinical.at(requested.at)}`);
        }),
  }),
  rule({
    id: 'noApproval',
    title: 'No approval',
    weight: 70,
    reason: 'changeAntimicrobial',
    hintID: 1,
    thresholds: {},
    concern: 'other',
    check: (clinical) =>
      clinical.of('antimicrobial').flatMap((therapy) => {
        const { name, trafficLight } = therapy.drug;
        const refusal = refusalOf(therapy, clinical);
        if (trafficLight !== 'red' && trafficLight !== 'yellow' && refusal?.how !== 'revoked') return [];
        if (lastCodeOf(therapy, clinical)) return lacksRoute(therapy, clinical);
        const without = whyUnapproved(therapy, clinical);
        if (trafficLight === 'red') return found(`${name} is restricted, and ${without}`, therapy);
        if (refusal) return found(`${name} is still charted, and ${without}`, therapy);
        const { indications, written, named } = listedIndications(therapy, clinical);
        if (indications.length === 0 || named.length > 0) return [];
        if (written.length === 0) return lacks(`${name} is allowed only for listed indications, and none is recorded`);
        return found(`${name} is not listed for "${written[0] ?? ''}", and ${without}`, therapy);
      }),
  }),
  rule({
    id: 'approvalEnding',
    title: 'Approval ending',
    weight: 60,
    reason: 'cease',
    hintID: 2,
    concern: 'other',
    thresholds: { hours: [24, 'Hours before expiry'] },
    check: (clinical, { hours }) =>
      clinical.of('antimicrobial').flatMap((therapy) => {
        const last = lastCodeOf(therapy, clinical);
        if (!last || last.expiresAt > clinical.hoursAgo(-hours)) return [];
        const hasExpired = last.expiresAt <= clinical.moment.now;
        if (!hasExpired && therapy.active.every(({ order: { stop } }) => stop?.hasTime && stop.at <= last.expiresAt))
          return [];
        const ending = `${hasExpired ? 'expired' : 'expires'} at ${clinical.at(last.expiresAt)}`;
        return found(`${last.code} for ${therapy.drug.name} ${ending}`, therapy);
      }),
  }),
  rule({
    id: 'approvedNotCharted',
    title: 'Approved, not charted',
    weight: 20,
    reason: 'other',
    hintID: null,
    concern: 'other',
    thresholds: {},
    check: (clinical) =>
      approvalsIn(clinical)
        .filter((approval) => awaitsOrder(approval, clinical))
        .flatMap((approval) => {
          const unread = unreadOrders(clinical);
          const awaited = `${approval.code} is for ${formatApprovedDrugs(approval)}, and no order has arrived`;
          return found(`${awaited}${unread && `, though ${unread}`}`, null, { basis: awaited });
        }),
  }),
];
