import { readIsolates, type Knowledge } from '#formulary/domain';
import { daysBefore, dayOf, formatDay, unique, type Instant } from '#kernel';
import type { ChartFact, ResistantIsolate } from '#pathways/contract';
import type { Culture, PatientBanner } from '#patients/contract';
import { states } from '#patients/domain';
import { splitRoute } from './content.js';

const RESISTANCE_COUNTS_FOR_DAYS = 365;

/** Undefined where the chart cannot say: no allergies recorded, a text that was not read, or a reaction that is not known. */
export function allergyFact(allergies: PatientBanner['allergies'], knowledge: Knowledge): ChartFact | undefined {
  if (!allergies) return undefined;
  const betaLactams = knowledge.drugs.filter(({ properties }) => properties.includes('betaLactam'));
  const verdicts = allergies.map((allergy): ChartFact | undefined => {
    const { labels, isUnread } = knowledge.allergies.read(allergy);
    const conflicts = betaLactams.flatMap((drug) => {
      const risk = knowledge.allergies.riskOf(allergy, drug);
      return risk?.isConflict ? [{ drug, tie: risk.tie }] : [];
    });
    if (conflicts.length === 0) return isUnread ? undefined : 'noBetaLactamAllergy';
    const isOwn = ({ tie }: (typeof conflicts)[number]) => tie === 'sameDrug' || tie === 'sameGroup';
    const isBeyondPenicillins = conflicts.some((each) => isOwn(each) && each.drug.allergyGroup !== 'penicillin');
    const reactions = labels.map(({ reaction }) => reaction);
    const isSevere = reactions.some((each) => ['immediate', 'severeDelayed', 'severeSkin'].includes(each));
    if (isBeyondPenicillins || isSevere) return 'severeBetaLactamAllergy';
    return isUnread || reactions.includes('unknown') ? undefined : 'mildPenicillinAllergy';
  });
  if (verdicts.includes('severeBetaLactamAllergy')) return 'severeBetaLactamAllergy';
  if (verdicts.includes(undefined)) return undefined;
  return verdicts.includes('mildPenicillinAllergy') ? 'mildPenicillinAllergy' : 'noBetaLactamAllergy';
}

const MRSA = /\b(mrsa|meca|(meth?icillin|oxacillin)[- ]?resist\w*|resistan\w+ to meth?icillin)\b/;
const ESBL = /\b(esbls?|ctx-?m|extended[- ]spectrum)\b/;
const OTHER_RESISTANCE =
  /\b(ampc|cr[eo]|cp[eo]|crab|mdro?|mro|(kpc|ndm|vim|imp|oxa)\d*|carbapenem\w*|multi\w*[- ]?(drug[- ])?resist\w*)\b/;

/**
 * The user is asked where a condition names one without stating it ("MRSA screen negative", "previous ESBL"), and about
 * ESBL beside a carbapenem-resistant or AmpC organism.
 */
export function resistanceFacts({ resistance = [], conditions = [] }: PatientBanner): ChartFact[] {
  const texts = [...resistance.map(({ name }) => name), ...conditions].map((text) => text.toLowerCase());
  const names = (pattern: RegExp) => texts.some((text) => pattern.test(text));
  const answer = (pattern: RegExp, yes: ChartFact, no: ChartFact) =>
    texts.some((text) => states(text, pattern)) ? [yes] : names(pattern) ? [] : [no];
  return [...answer(MRSA, 'mrsa', 'noMrsa'), ...(names(OTHER_RESISTANCE) ? [] : answer(ESBL, 'esbl', 'noEsbl'))];
}

/** The last year's isolates with an acquired resistance to any of `drugs`, and which of those drugs would treat each. */
export function resistantIsolates(
  cultures: readonly Culture[],
  drugs: readonly string[],
  { knowledge, now, timeZone }: { knowledge: Knowledge; now: Instant; timeZone: string },
): ResistantIsolate[] {
  const since = daysBefore(now, RESISTANCE_COUNTS_FOR_DAYS);
  const named = unique(drugs).flatMap((text) =>
    knowledge.matcher.drugsNamedIn(splitRoute(text).drug).map((drug) => ({ text, drug })),
  );
  const found = cultures
    .filter(({ collected }) => collected.at >= since)
    .toSorted((a, b) => a.collected.at.localeCompare(b.collected.at))
    .flatMap(({ isolates, specimen, collected }) =>
      readIsolates(isolates, knowledge).map((isolate) => {
        const site = knowledge.specimens.read(specimen)?.bodySite === 'bladder' ? 'bladder' : 'other';
        const judged = named.map(({ text, drug }) => ({
          text,
          ...knowledge.activities.of(isolate, { drug, route: null, site }),
        }));
        const textsOf = (some: typeof judged) => some.map(({ text }) => text);
        const markers = isolate.markers.length > 0 ? ` (${isolate.markers.join(', ')})` : '';
        return {
          organism: `${isolate.name}${markers}`,
          found: `${specimen ?? 'a culture'}, ${formatDay(dayOf(collected.at, timeZone))}`,
          resists: textsOf(judged.filter(({ verdict, isAcquired }) => verdict === 'inactive' && isAcquired)),
          treatedBy: textsOf(judged.filter(({ verdict }) => verdict === 'active' || verdict === 'likely')),
        };
      }),
    )
    .filter(({ resists }) => resists.length > 0);
  return [...new Map(found.map((each) => [`${each.organism} ${each.resists.join()}`, each])).values()];
}

/** A warning for each isolate that resists a drug of the regimen, and that none of its other drugs is known to treat. */
export const resistanceWarnings = (isolates: readonly ResistantIsolate[], regimen: readonly string[]) =>
  isolates.flatMap(({ organism, found, resists, treatedBy }) => {
    const failing = regimen.filter((drug) => resists.includes(drug));
    const isCovered = regimen.some((drug) => treatedBy.includes(drug));
    return failing.length > 0 && !isCovered
      ? `This patient's ${organism} (${found}) resists ${failing.join(' and ')}. Seek advice if it may be the cause.`
      : [];
  });
