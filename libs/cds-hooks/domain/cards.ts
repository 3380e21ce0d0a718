import type { Card } from '#cds-hooks/contract';
import type { Listing } from '#formulary/contract';
import { capitalised, groupBy, plural, unique } from '#kernel';
import type { PublishedPathway } from '#pathways/contract';
import { URGENT_WEIGHT, type Flag } from '#stewardship/contract';
import { EMERGENCY_RULE, calculatorFor } from '#stewardship/domain';
import type { Advice } from './advice.js';

/** CDS Hooks asks for fewer than 140 characters. */
const LONGEST_SUMMARY = 139;
const WARNING_WEIGHT = 50;
const MOST_CARDS = 5;
const MOST_PATHWAYS = 5;
const MOST_MISSING = 20;
const SEPSIS = 'In sepsis, do not delay the first dose for an approval.';
/** These put a patient at the head of the team's list. The prescriber has already done their part. */
const WAITING_FOR_TEAM = [EMERGENCY_RULE, 'approvalWaiting'];

export interface Surroundings {
  /** Where staff open Wardlight. */
  readonly publicUrl: string;
  /** The published pathways that advise a drug. */
  readonly pathwaysFor: (drug: string) => readonly Pick<PublishedPathway, 'id' | 'title' | 'audience'>[];
}

interface Draft {
  readonly topic: Card['source']['topic'];
  readonly indicator: Card['indicator'];
  readonly summary: string;
  readonly lines: readonly (string | false | null | undefined)[];
  readonly links: readonly { readonly title: string; readonly address: string }[];
}

/** Drug names, allergies and notes are people's text, and must not become Markdown. */
const escaped = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|~&@]|:(?=\/\/)|(?<=www)\./gi, '\\$&');

function shortened(text: string, spared = 0): string {
  if (text.length <= LONGEST_SUMMARY - spared) return text;
  return `${text.slice(0, LONGEST_SUMMARY - spared - 1).replace(/\p{Cs}$/u, '')}…`;
}

const withQuery = (path: string, names: Record<string, string | null>) => {
  const given = Object.entries(names).flatMap(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []));
  return given.length > 0 ? `${path}?${given.join('&')}` : path;
};

const formularyLink = (drug: string) => ({
  title: `Formulary: ${drug}`,
  address: withQuery('/FormularySearch', { drug }),
});

function indicatorOf({ rule, weight }: Flag): Card['indicator'] {
  if (WAITING_FOR_TEAM.includes(rule) || weight < WARNING_WEIGHT) return 'info';
  return weight >= URGENT_WEIGHT ? 'critical' : 'warning';
}

function flagCard(flag: Flag, { patientId: patient }: Advice): Draft {
  const { rule, title, evidence, drug } = flag;
  const calculator = calculatorFor(flag);
  const isAboutCodes = /approv/i.test(rule);
  return {
    topic: { code: rule, display: title },
    indicator: indicatorOf(flag),
    summary: `${title}: ${evidence}`,
    lines: [`${evidence}.`, isAboutCodes && SEPSIS],
    links: [
      ...(calculator ? [{ title: calculator.title, address: withQuery(calculator.path, { patient }) }] : []),
      ...(isAboutCodes ? [{ title: 'Approval codes', address: withQuery('/ApprovalCodes', { patient }) }] : []),
      ...(drug ? [formularyLink(drug)] : []),
    ],
  };
}

/** One card that says all that several would, under the heading of the first. */
function together([first, ...others]: readonly Draft[]): Draft[] {
  if (!first || others.length === 0) return first ? [first] : [];
  const all = [first, ...others];
  const more = ` (and ${others.length} more)`;
  const links = new Map(all.flatMap((draft) => draft.links.map((link) => [link.address, link] as const)));
  const linesOf = ({ summary, lines }: Draft) =>
    lines.some((line) => line && summary.endsWith(line.slice(0, -1))) ? lines : [summary, ...lines];
  return [
    {
      ...first,
      summary: shortened(first.summary, more.length) + more,
      lines: unique(all.flatMap(linesOf)),
      links: [...links.values()],
    },
  ];
}

const mostUrgentFirst = (drafts: readonly Draft[]) =>
  (['critical', 'warning', 'info'] as const).flatMap((level) => drafts.filter(({ indicator }) => indicator === level));

function policyOn({ drug, listed, trafficLight }: Listing): string | null {
  if (!listed) return `${drug} is not on the formulary`;
  if (trafficLight === 'red') return `${drug} is restricted (red)`;
  return trafficLight === 'yellow' ? `${drug} is for listed indications only (yellow)` : null;
}

/** One card says all that the formulary does of a drug, and stands in for the flag that it lacks an approval. */
function drugCard(listing: Listing, unapproved: Flag | undefined, advice: Advice, around: Surroundings): Draft[] {
  const { drug, listed, trafficLight, indications, approver, shortage, alternatives, notes } = listing;
  const pathways = around
    .pathwaysFor(drug)
    .filter(({ audience }) => !advice.ageGroup || audience.includes(advice.ageGroup))
    .slice(0, MOST_PATHWAYS)
    .map(({ id, title }) => ({ title, address: withQuery('/UserView', { pathway: id, patient: advice.patientId }) }))
    .concat(listing.pathways)
    .map(({ title, address }) => ({ title: `Pathway: ${title}`, address }));
  const [policy, wanted] = [policyOn(listing), { drug, patient: advice.patientId }];
  const headlines = [policy, shortage && `${drug} is in shortage`].filter(Boolean).join(', and ');
  if (!headlines && !(advice.isOrdering && pathways.length > 0)) return [];

  const uses = indications.map(({ indication, maxDays }) =>
    maxDays ? `${indication}, up to ${plural(maxDays, 'day')}` : indication,
  );
  const summary = headlines || `${drug} is in ${plural(pathways.length, 'pathway')}`;
  const card: Draft = {
    topic: { code: 'formulary', display: 'Formulary' },
    indicator: shortage || !listed ? 'warning' : 'info',
    summary: capitalised(summary),
    lines: [
      uses.length > 0 && `Allowed for: ${uses.join('; ')}.`,
      policy && approver && `Who approves: ${approver}.`,
      shortage && `Shortage: ${shortage}`,
      alternatives.length > 0 && `Alternatives: ${alternatives.join(', ')}.`,
      notes,
      policy && trafficLight ? SEPSIS : !headlines && 'A pathway gives the local choice, dose and duration.',
    ],
    links: [
      ...pathways,
      ...(listed ? [] : [{ title: 'Request an IPU', address: withQuery('/IPUManagementDash/new', wanted) }]),
      formularyLink(drug),
    ],
  };
  if (!unapproved) return [card];
  const { topic, indicator, summary: finding } = flagCard(unapproved, advice);
  const links = [{ title: 'Get an approval code', address: withQuery('/ApprovalCodes', wanted) }, ...card.links];
  return [{ topic, indicator, summary: finding, lines: [`${unapproved.evidence}.`, ...card.lines], links }];
}

function missingCard({ missing }: Advice): Draft[] {
  const [first] = missing;
  if (!first) return [];
  const more = (shown: number) => (missing.length > shown ? ` (and ${missing.length - shown} more)` : '');
  return [
    {
      topic: { code: 'missingData', display: 'Missing data' },
      indicator: first.isGrave ? 'warning' : 'info',
      summary: `Not fully checked: ${first.words}${more(1)}`,
      lines: [
        ...missing.slice(0, MOST_MISSING).map(({ words }) => `${words}.`),
        more(MOST_MISSING).trim(),
        'The absence of a card does not show that an order is safe.',
      ],
      links: [],
    },
  ];
}

/** One for each concern, the most urgent first. The last holds all that there is no room for. */
export function cardsFor(advice: Advice, around: Surroundings): Card[] {
  const { flags, listings } = advice;
  const unapproved = listings.map(({ drug }) => flags.find((flag) => flag.rule === 'noApproval' && flag.drug === drug));
  const byConcern = groupBy(
    flags.filter((flag) => !unapproved.includes(flag)),
    ({ concern }) => concern,
  );
  const drafts = mostUrgentFirst([
    ...[...byConcern.values()].flatMap((same) => together(mostUrgentFirst(same.map((flag) => flagCard(flag, advice))))),
    ...listings.flatMap((listing, index) => drugCard(listing, unapproved[index], advice, around)),
    ...missingCard(advice),
  ]);
  const absolute = (address: string) => (address.startsWith('/') ? around.publicUrl + address : address);
  return [...drafts.slice(0, MOST_CARDS - 1), ...together(drafts.slice(MOST_CARDS - 1))].map(
    ({ topic, indicator, summary, lines, links }) => ({
      summary: shortened(summary),
      detail: lines.flatMap((line) => (line ? escaped(line) : [])).join('\n\n') || escaped(summary),
      indicator,
      source: { label: 'Wardlight', url: around.publicUrl, topic },
      // CDS Hooks allows no empty list.
      links:
        links.length > 0
          ? links.map(({ title, address }) => ({ label: title, url: absolute(address), type: 'absolute' }))
          : undefined,
    }),
  );
}
