import { THROMBOPROPHYLAXIS } from '#stewardship/contract';
import { allergyConflict } from './allergy-rules.js';
import { overlap } from './course-rules.js';
import { found, lacks, lacksReading, namesOf, rule } from './rule.js';

const RESULTS_COUNT_FOR_HOURS = 72;

export const ANTITHROMBOTIC_RULES = [
  // NSW Health expects an assessment within 24 hours of admission.
  rule({
    id: 'noVteAssessment',
    title: 'No VTE assessment',
    weight: 40,
    reason: 'noDVTProph',
    hintID: 25,
    concern: 'other',
    thresholds: { hours: [24, 'Hours from admission'], age: [16, 'From this age'] },
    check(clinical, { hours, age }) {
      const { inSince, ageYears, chart } = clinical;
      if (chart.vte || (ageYears ?? age) < age) return [];
      if (inSince && clinical.hoursSince(inSince) >= hours) {
        return found(`in hospital since ${clinical.on(inSince)}, with no VTE assessment`);
      }
      return chart.patient.placement?.admitted ? [] : lacks('the time of admission is not recorded');
    },
  }),
  rule({
    id: 'noProphylaxis',
    title: 'No prophylaxis',
    weight: 70,
    reason: 'noDVTProph',
    hintID: 26,
    thresholds: {},
    concern: 'omission',
    check(clinical) {
      const { vte } = clinical.chart;
      if (clinical.inCategory('anticoagulant').length > 0) return [];
      if (!vte) return lacks('no anticoagulant is charted, and the VTE risk is not assessed');
      const { label, drug } = THROMBOPROPHYLAXIS[vte.prophylaxis];
      const isOnAspirin = vte.prophylaxis === 'aspirin' && clinical.inCategory('antiplatelet').length > 0;
      if (vte.risk === 'low' || isOnAspirin || (!drug && vte.prophylaxis !== 'notNeeded')) return [];
      const plan = drug ? `the plan was "${label}", but it is not charted` : 'no prophylaxis was chosen';
      return found(`the VTE risk was ${vte.risk} on ${clinical.on({ at: vte.recordedAt })}, and ${plan}`);
    },
  }),
  rule({
    id: 'twoAnticoagulants',
    title: 'Two anticoagulants',
    weight: 90,
    reason: 'cease',
    hintID: 27,
    concern: 'interaction',
    thresholds: { bridgeInr: [2, 'A heparin may bridge warfarin while the INR is under'] },
    check(clinical, { bridgeInr }) {
      const all = clinical.inCategory('anticoagulant');
      if (!overlap(all)) return all.length > 0 ? lacksReading(clinical) : [];
      const inr = clinical.values('inr', RESULTS_COUNT_FOR_HOURS).at(-1);
      const isPair = (['needsInr', 'heparin'] as const).every(
        (each) => clinical.of('antithrombotic', each).length === 1,
      );
      const mayBridge = isPair && all.length === 2;
      if (mayBridge && inr && inr.value < bridgeInr) return [];
      const remark = !mayBridge
        ? ''
        : inr
          ? `, and the INR was ${clinical.say(inr)}`
          : ', with no recent INR to show a need to bridge';
      return found(`${namesOf(all)} are charted together${remark}`, all.at(-1));
    },
  }),
  rule({
    id: 'highInr',
    title: 'High INR',
    weight: 90,
    reason: 'thromboticWithhold',
    hintID: 29,
    concern: 'toxicity',
    thresholds: { inr: [4, 'INR over'] },
    check(clinical, { inr }) {
      const [monitored] = clinical.of('antithrombotic', 'needsInr');
      // Warfarin that was withheld this week still acts.
      const wasMonitored = clinical.lines.some(
        ({ drug, order }) =>
          drug.properties.includes('needsInr') && (order.endedAt ?? order.stop?.at ?? '') > clinical.hoursAgo(7 * 24),
      );
      const last = clinical.values('inr', RESULTS_COUNT_FOR_HOURS).at(-1);
      if (!last)
        return monitored ? lacks(`no INR in the last ${RESULTS_COUNT_FOR_HOURS} hours, on ${monitored.drug.name}`) : [];
      const isHigh = last.value > inr || (last.value === inr && last.comparator === '>');
      const isTreated = wasMonitored || clinical.of('antithrombotic').length > 0;
      return isHigh && isTreated ? found(`the INR was ${clinical.say(last)}`, monitored, { basis: last.taken.at }) : [];
    },
  }),
  rule({
    id: 'fallingPlatelets',
    title: 'Falling platelets',
    weight: 85,
    reason: 'thromboticWithhold',
    hintID: 30,
    concern: 'toxicity',
    thresholds: { percent: [30, 'Fall from the peak (%)'] },
    check(clinical, { percent }) {
      const [heparin] = clinical.of('antithrombotic', 'heparin');
      if (!heparin) return [];
      const [last, ...before] = clinical.values('platelets', 14 * 24).toReversed();
      if (!last || clinical.hoursSince(last.taken) > RESULTS_COUNT_FOR_HOURS) {
        return lacks(`no platelet count in the last ${RESULTS_COUNT_FOR_HOURS} hours, on a heparin`);
      }
      const [peak] = before.sort((a, b) => b.value - a.value);
      if (!peak) return lacks('there is no earlier platelet count to compare with');
      const fall = (100 * (peak.value - last.value)) / peak.value;
      if (!(fall >= percent) || last.taken.at < (heparin.start?.at ?? '')) return [];
      const counts = `from ${clinical.say(peak)} to ${clinical.say(last)}`;
      return found(`platelets fell ${Math.round(fall)}% on ${heparin.drug.name}, ${counts}`, heparin, {
        basis: last.taken.at,
      });
    },
  }),
  allergyConflict('antithromboticAllergy', 'antithrombotic', 'cease'),
];
