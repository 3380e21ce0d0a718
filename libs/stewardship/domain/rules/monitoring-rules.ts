import { test } from '#patients/contract';
import { isRepeated, isSystemic } from '../picture/courses.js';
import { CREATININE_COUNTS_FOR_HOURS } from '../picture/picture.js';
import { found, lacks, lacksCreatinine, lacksStart, namesOf, rule } from './rule.js';

export const MONITORING_RULES = [
  // The defaults are KDIGO's for acute kidney injury, as recalled: unverified.
  rule({
    ...{ id: 'risingCreatinine', title: 'Rising creatinine', weight: 75, reason: 'doseIncorrect', hintID: 13 },
    concern: 'toxicity',
    thresholds: { rise: [26.5, 'Rise in 48 hours (µmol/L)'], percent: [50, 'Or rise in 7 days (%)'] },
    check(picture, { rise, percent }) {
      const toxic = picture.of('antimicrobial', 'nephrotoxic').filter(isSystemic);
      if (toxic.length === 0) return [];
      const [last, ...before] = picture.values('creatinine', 7 * 24).toReversed();
      if (!last || picture.hoursSince(last.taken) > CREATININE_COUNTS_FOR_HOURS) return lacksCreatinine();
      if (before.length === 0) return lacks('there is no earlier creatinine to compare with');
      const [baseline] = before
        .filter(({ value, taken }) => {
          const isRecent = picture.hoursSince(taken) - picture.hoursSince(last.taken) <= 48;
          return (
            last.value > value &&
            (last.value >= value * (1 + percent / 100) || (isRecent && last.value - value >= rise))
          );
        })
        .sort((a, b) => a.value - b.value);
      if (!baseline) return [];
      return found(
        `creatinine rose from ${picture.say(baseline)} to ${picture.say(last)}, on ${namesOf(toxic)}`,
        toxic[0],
        { basis: last.taken.at },
      );
    },
  }),
  rule({
    ...{ id: 'levelDue', title: 'Level due', weight: 50, reason: 'suggestTDM', hintID: 14 },
    concern: 'monitoring',
    thresholds: { first: [48, 'Hours to the first level'], between: [72, 'Hours between levels'] },
    check: (picture, { first, between }) =>
      picture.of('antimicrobial', 'needsLevels').flatMap((therapy) => {
        const { drug, start } = therapy;
        if (!isSystemic(therapy) || !isRepeated(therapy)) return [];
        if (!start) return lacksStart(therapy);
        if (picture.hoursSince(start) < first) return [];
        const measured = test.safeParse(drug.name).data;
        if (!measured) return lacks(`levels of ${drug.name} are not read here: check the laboratory`);
        const last = picture.values(measured).findLast(({ taken }) => taken.at >= start.at);
        if (!last) return found(`${drug.name} began on ${picture.on(start)}, and has no recent level`, therapy);
        return picture.hoursSince(last.taken) < between
          ? []
          : found(`the last ${drug.name} level was ${picture.say(last)}`, therapy);
      }),
  }),
];
