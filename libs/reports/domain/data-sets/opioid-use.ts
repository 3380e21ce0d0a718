import type { UseDay } from '../answers.js';
import type { WardDay } from '../charts/index.js';
import { amount, byYesOrNo, dataSet, ratio, total } from '../engine/index.js';
import { DRUG_GROUPINGS, chooseSource, eachPatientDay, inHospital, useFrom } from './drug-use.js';
import { bedDayTally, dayPresentTally } from './stays.js';

const certain = (row: UseDay) => (row.isMaximum ? null : row.amount);

export const opioidUse = dataSet<UseDay, WardDay>({
  label: 'Opioid use',
  seenBy: ['opioidTeam'],
  isFed: true,
  load: async (sources, reading) =>
    useFrom(sources, 'opioid', (await chooseSource(sources, 'opioid', reading.scope)) ?? 'administrations', reading),
  groupings: { ...DRUG_GROUPINGS, asNeeded: byYesOrNo('As needed', ({ isMaximum }) => isMaximum) },
  baseGroupings: { ageGroup: DRUG_GROUPINGS.ageGroup },
  columns: ['drug', 'route', 'asNeeded'],
  measures: {
    opioidDays: total(
      'Days on an opioid',
      'Days on which a patient had, or from orders could have had, any opioid.',
      eachPatientDay,
    ),
    opioidDayShare: ratio('Inpatient days on an opioid', 'Days on an opioid in hospital, of all days present.', {
      top: inHospital(eachPatientDay),
      base: dayPresentTally,
      per: 100,
      unit: '%',
      outOf: 'days present',
    }),
    morphine: amount(
      'Oral morphine equivalent',
      "Each dose times the formulary's factor for its drug and route (ANZCA). It compares exposure, and is unsafe for switching drugs. As-needed orders are not in it.",
      certain,
      'mg',
      0,
    ),
    morphineRate: ratio(
      'Morphine equivalent per bed day',
      'Oral morphine equivalent in hospital, over midnights in hospital.',
      {
        top: (row) => (row.inHospital ? certain(row) : null),
        base: bedDayTally,
        unit: 'mg per bed day',
        outOf: 'bed days',
      },
    ),
    morphineAsNeeded: amount(
      'Most that as-needed orders allowed',
      'The oral morphine equivalent of as-needed orders and ranges, had every dose been given. It is not use.',
      (row) => (row.isMaximum ? row.amount : null),
      'mg',
      0,
    ),
  },
  whyLeftOut: ({ isIncomplete }) =>
    isIncomplete
      ? 'Days with a dose that has no morphine equivalent: methadone, a range, a patch of unknown wear, or no amount or frequency'
      : null,
});
