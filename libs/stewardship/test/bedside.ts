import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { instantAt } from '#kernel';
import { STARTER_SETTINGS, listRowOf, tunedRules } from '#stewardship/domain';

// Builds charts in memory. Times are hours before NOW, which is noon on 5 February in Perth.

export const NOW = '2027-02-05T04:00:00.000Z';
export const timeZone = 'Australia/Perth';
export const ago = (hours) => instantAt(Date.parse(NOW) - hours * 3_600_000);
export const time = (hours) => (hours === null ? null : { at: ago(hours), hasTime: true });
export const by = { id: '00000000-0000-4000-8000-000000000009', name: 'Demo Doctor' };

export const order = (drugText, hours = 1, more = {}) => ({
  drugText,
  dose: '1',
  unit: 'g',
  route: 'IV',
  frequency: '8-hourly',
  indication: 'Sepsis',
  start: time(hours),
  stop: null,
  endedAt: null,
  ...more,
});
export const tablet = (drugText, dose = '10', frequency = '12-hourly', more = {}) =>
  order(drugText, 1, { dose, unit: 'mg', route: 'PO', frequency, ...more });

export const result = (test, value, hours = 1) => ({ test, value, comparator: null, taken: time(hours) });

export const culture = (specimen, organismText, tested = {}, hours = 48) => {
  const susceptibilities = Object.entries(tested).map(([antimicrobialText, interpretation]) => ({
    antimicrobialText,
    interpretation,
  }));
  return { specimen, collected: time(hours), isFinal: true, isolates: [{ organismText, susceptibilities }] };
};

export const approval = (drug, hoursLeft, more = {}) => ({
  code: 'CODE',
  drugs: [{ drug, route: null }],
  source: { kind: 'team' },
  expiresAt: ago(-hoursLeft),
  requested: { by, at: ago(10) },
  granted: { by, at: ago(10) },
  isUnverified: false,
  extensionAsked: null,
  ended: null,
  ...more,
});

export const allergic = (substance, reaction = null) => ({ allergies: [{ substance, reaction, severity: null }] });

/** A man of 60 and 70 kg, with no allergies, in for `admitted` hours. */
export function rowOf(
  drugClass,
  facts,
  { knowledge = STARTER_KNOWLEDGE, settings = STARTER_SETTINGS, now = NOW } = {},
) {
  const {
    orders = [],
    results,
    cultures,
    administrations,
    dosesNotGiven,
    stays,
    weightsKg,
    heightsCm,
    ipus,
    admitted = 100,
    site = null,
    ...rest
  } = facts;
  const { approvals, vte, tasks, rounds, interventions, ...person } = rest;
  const placement = { site, ward: 'North', bed: null, team: null, admitted: time(admitted) };
  const patient = {
    id: by.id,
    number: '1',
    birthDate: '1967-01-01',
    sex: 'male',
    weightKg: 70,
    allergies: [],
    placement,
    ...person,
  };
  const chart = {
    patient,
    orders,
    results,
    cultures,
    administrations,
    dosesNotGiven,
    stays,
    weightsKg,
    heightsCm,
    ipus,
  };
  const listContext = { knowledge, now, timeZone, drugClass, rules: tunedRules(drugClass, settings) };
  const { row, part } = listRowOf({ chart, approvals, vte, tasks, rounds, interventions }, listContext);
  return { ...row, part };
}

/** What one rule says: its flags' evidence, and its gaps after a question mark. */
export function verdictOf(drugClass, rule, facts, options) {
  const { flags, gaps } = rowOf(drugClass, facts, options);
  return [
    ...flags.filter((flag) => flag.rule === rule).map(({ evidence }) => evidence),
    ...gaps.filter(({ rules }) => rules.includes(rule)).map(({ evidence }) => `? ${evidence}`),
  ].join('\n');
}

/** Each case is a chart and the start of what the rule must say of it. Empty means that it says nothing. */
export const casesOf = (table) =>
  Object.entries(table).flatMap(([rule, cases]) => cases.map(([facts, said]) => [rule, said, facts]));

/** Marks a case in which data are missing, and the rule must flag all the same. */
export const lacking = (facts, said) => [facts, said, 'lacking'];

/** The rules of a table that are short of a case that fires, one that just fails to, or one that lacks data. */
export function rulesShortOfCases(table) {
  const kindOf = ([, said, mark]) => mark ?? (said.startsWith('?') ? 'lacking' : said !== '');
  return Object.keys(table).filter((rule) => new Set(table[rule].map(kindOf)).size < 3);
}

export const startOf = (verdict, said) => (said ? verdict.slice(0, said.length) : verdict);
