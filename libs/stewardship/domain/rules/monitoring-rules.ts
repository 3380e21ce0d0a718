import { test } from '#patients/contract';
import { isRepeated, isSystemic } from '../clinical-state/courses.js';
import { CREATININE_COUNTS_FOR_HOURS } from '../clinical-state/clinical-state.js';
import { found, lacks, lacksCreatinine, lacksStart, namesOf, rule } from './rule.js';

export const MONITORING_RULES = [
  // The defaults are KDIGO's for acute kidney injury, as recalled: unverified.
  rule({
    id: 'risingCreatinine',
    title: 'Rising creatinine',
    weight: 75,
    reason: 'doseIncorrect',
    hintID: 13,
    concern: 'toxicity',
    thresholds: { rise: [26.5, 'Rise in 48 hours (µmol/L)'], percent: [50, 'Or rise in 7 days (%)'] },
    check(clinical, { rise, percent }) {
      const toxic = clinical.of('antimicrobial', 'nephrotoxic').filter(isSystemic);
      if (toxic.length === 0) return [];
      const [last, ...before] = clinical.values('creatinine', 7 * 24).toReversed();
      if (!last || clinical.hoursSince(last.taken) > CREATININE_COUNTS_FOR_HOURS) return lacksCreatinine();
      if (before.length === 0) return lacks('there is no earlier creatinine to compare with');
      const [baseline] = before
        .filter(({ value, taken }) => {
          const isRecent = clinical.hoursSince(taken) - clinical.hoursSince(last.taken) <= 48;
          return (
            last.value > value &&
            (last.value >= value * (1 + percent / 100) || (isRecent && last.value - value >= rise))
          );
        })
        .sort((a, b) => a.value - b.value);
      if (!baseline) return [];
      return found(
        `creatinine rose from ${clinical.say(baseline)} to ${clinical.say(last)}, on ${namesOf(toxic)}`,
        toxic[0],
        { basis: last.taken.at },
      );
    },
  }),
  rule({
    id: 'levelDue',
    title: 'Level due',
    weight: 50,
    reason: 'suggestTDM',
    hintID: 14,
    concern: 'monitoring',
    thresholds: { first: [48, 'Hours to the first level'], between: [72, 'Hours between levels'] },
    check: (clinical, { first, between }) =>
      clinical.of('antimicrobial', 'needsLevels').flatMap((therapy) => {
        const { drug, start } = therapy;
        if (!isSystemic(therapy) || !isRepeated(therapy)) return [];
        if (!start) return lacksStart(therapy);
        if (clinical.hoursSince(start) < first) return [];
        const measured = test.safeParse(drug.name).data;
        if (!measured) return lacks(`levels of ${drug.name} are not read here: check the laboratory`);
        const last = clinical.values(measured).findLast(({ taken }) => taken.at >= start.at);
        if (!last) return found(`${drug.name} began on ${clinical.on(start)}, and has no recent level`, therapy);
        return clinical.hoursSince(last.taken) < between
          ? []
          : found(`the last ${drug.name} level was ${clinical.say(last)}`, therapy);
      }),
  }),
];
