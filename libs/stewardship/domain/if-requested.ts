import type { Knowledge } from '#formulary/domain';
import type { ProgrammeClass, RequestChecks } from '#stewardship/contract';
import { ifCharted } from './if-charted.js';
import type { PatientCase, ListContext } from './list-row.js';
import { draftOrder } from './clinical-state/courses.js';
import { ClinicalState } from './clinical-state/clinical-state.js';
import { applyRules, distinctFlags } from './rules/catalogue.js';

const AMOUNT = /^\s*([\d.,]+(?:\s*(?:\/|-|to)\s*[\d.,]+)?)\s*([\p{L}/]+)[\s,]*(.*)$/su;
const FILLER = /^(by|via|given)$/i;

/** `200 mg orally twice daily`, as the parts of an order. */
function readDirections(written: string, { routes }: Knowledge) {
  const [, dose = null, unit = null, rest = written] = AMOUNT.exec(written) ?? [];
  const words = rest.split(/[\s,]+/).filter((word) => word && !FILLER.test(word));
  // "OD" is also the right eye, and "PR" as needed: a name's rules for a route suit free text.
  const route = words.find((word) => routes.within(word)) ?? null;
  return { dose, unit, route, frequency: words.filter((word) => word !== route).join(' ') || null };
}

/**
 * What would be flagged if a requested drug were charted now, in place of any order of it. Every rule counts, since a team
 * switches one off only for its own list.
 */
export function ifRequested(
  request: { readonly drug: string; readonly dose: string; readonly indication: string },
  programmeOf: (drugClass: ProgrammeClass) => { patientCase: PatientCase; listContext: ListContext },
): RequestChecks {
  const { knowledge, now } = programmeOf('general').listContext;
  const directions = readDirections(request.dose, knowledge);
  const drugs = knowledge.matcher.drugsNamedIn(request.drug);
  if (drugs.length === 0)
    return {
      flags: [],
      isKnown: false,
      isDoseChecked: false,
      unchecked: [`"${request.drug}" is not a known drug, so nothing was checked`],
    };

  const checks = drugs.map(({ name, drugClass }) => {
    const { patientCase, listContext: tuned } = programmeOf(drugClass ?? 'general');
    const listContext = { ...tuned, rules: tuned.rules.map((rule) => ({ ...rule, isOn: true })) };
    const { chart } = patientCase;
    const draft = { ...draftOrder(request.drug, null, now), ...directions, indication: request.indication };
    const alone = new ClinicalState({ ...chart, orders: [draft] }, listContext);
    const isTherapy = alone.therapies.some(({ drug }) => drug.name === name);
    const flagsBy = ifCharted(patientCase, listContext);
    // The rules pass over eye, ear and skin preparations, and an allergy holds for those too.
    const safety = isTherapy
      ? flagsBy(name, directions.route)
      : flagsBy(name, null).filter(({ concern }) => !drugClass || concern === 'allergy');
    const doseRules = listContext.rules.filter(({ rule }) => rule.title === 'Unusual dose');
    const why = [
      drugs.length > 1 && 'one dose is given for several drugs',
      !/[1-9]/.test(directions.dose ?? '') && 'it does not begin with an amount',
      !directions.frequency && 'it does not say how often',
      doseRules.length === 0 && 'the table has no row for this drug',
      !isTherapy && 'the table has no row for this form or route',
    ].find(Boolean);
    if (why) return { flags: safety, unchecked: [`The dose of ${name} was not checked: ${why}`] };

    // Some limits are lower beside another drug.
    const others = chart.orders.filter(({ drugText }) =>
      knowledge.matcher.drugsNamedIn(drugText).every((drug) => drug.name !== name),
    );
    const { flags } = applyRules(doseRules, new ClinicalState({ ...chart, orders: [...others, draft] }, listContext));
    return {
      flags: [...safety, ...flags.filter(({ drug }) => drug === name)],
      unchecked: applyRules(doseRules, alone).gaps.map(({ evidence }) => evidence),
    };
  });
  const unchecked = checks.flatMap((each) => each.unchecked);
  const flags = distinctFlags(checks.flatMap((each) => each.flags));
  const isDoseChecked = unchecked.length === 0;
  if (!programmeOf('general').patientCase.chart.patient.allergies)
    unchecked.push('Allergies are not recorded, so they were not checked');
  return { flags, unchecked, isKnown: true, isDoseChecked };
}
