import type { DrugProperty } from '#formulary/contract';
import { drugsOfTerm, isA } from '#formulary/domain';
import { plural } from '#kernel';
import { isSystemic, type Therapy } from '../clinical-state/courses.js';
import { allInfections, coverOf, fails, infectionsOf, isLikelyContaminant } from '../clinical-state/infections.js';
import { isProphylaxis, isUncovered, pathogensOf, says, syndromesOf } from '../clinical-state/infections.js';
import { hasGraveInfection, isUnderstood } from '../clinical-state/indications.js';
import { AUREUS, isInBlood, isScreen, isSterile, microbiologyOf } from '../clinical-state/isolates.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { hasFever, isCritical, isImmunosuppressed, isInflamed } from '../clinical-state/recovery.js';
import { listedIndications } from './approval-rules.js';
import { courses, isIntravenous, overlap } from './course-rules.js';
import { found, lacks, lacksReading, lacksStart, namesOf, rule } from './rule.js';

const COVERS: [DrugProperty, string][] = [
  ['coversAnaerobes', 'cover anaerobes'],
  ['coversMrsa', 'cover MRSA'],
  ['coversPseudomonas', 'cover Pseudomonas'],
  ['coversAtypicals', 'cover atypical pneumonia'],
  ['betaLactam', 'are beta-lactams'],
];
/** An aminoglycoside is often added for the first days of a severe infection. */
const EMPIRIC_HOURS = 72;
const BACTERAEMIA_DAYS = 14;
/** Wherever they grow, these need longer than their syndrome's usual course. */
const SLOW = [
  'Legionella',
  'Nocardia',
  'Actinomyces',
  'Acid-fast bacilli',
  'Burkholderia pseudomallei',
  'Listeria',
  'Mould',
  'Pneumocystis',
  'Cryptococcus',
  'Coxiella',
  'Chlamydia',
  'Brucella',
];
const SLOW_IN_THE_LUNG = [...AUREUS, 'Non-fermenting Gram-negative bacilli'];
/** A younger child cannot be relied on to tell of symptoms. */
const TELLS_SYMPTOMS_FROM_YEARS = 12;
const UROLOGICAL =
  /\b(turp|turbt|pcnl|urolog\w+|cystoscop\w+|ureteroscop\w+|stent\w*|lithotripsy|prostatectomy|procedure|surgery)\b/;
const SYMPTOMS = /\b(dysuria|symptomatic|frequency|urgency|rigors?|(flank|loin|suprapubic) pain|fevers?|febrile)\b/;

/** Whether two drugs are meant to go together: by a syndrome's pairs, or because each alone treats one of the isolates. */
function isIntended(one: Therapy, other: Therapy, clinical: ClinicalState): boolean {
  const { knowledge } = clinical.moment;
  const is = ({ drug }: Therapy, term = '') => drugsOfTerm(term.trim(), knowledge).includes(drug.name);
  const pairs = allInfections(clinical).flatMap(({ combinations }) => combinations.map((pair) => pair.split('+')));
  if (pairs.some(([a, b]) => (is(one, a) && is(other, b)) || (is(one, b) && is(other, a)))) return true;
  const both = [one, other];
  const isEarly = ({ drug, start }: Therapy) =>
    drug.family === 'Aminoglycoside' && start !== null && clinical.hoursSince(start) < EMPIRIC_HOURS;
  const isAntitoxin = both.some(({ drug }) => drug.name === 'clindamycin');
  if (both.some(isEarly) || (isAntitoxin && isCritical(clinical))) return true;
  const pathogens = pathogensOf(clinical);
  const isNeeded = (therapy: Therapy, partner: Therapy) =>
    pathogens.some((growth) => {
      const cover = coverOf(growth, clinical);
      const [own, its] = [therapy, partner].map((each) => cover.find((found) => found.therapy === each));
      return (
        own !== undefined &&
        its !== undefined &&
        !fails(own) &&
        (fails(its) ||
          growth.markers.some((marker) => marker !== 'ESBL' && isA(growth.organism, 'Gram-negative bacteria')))
      );
    });
  const isForColitis = (therapy: Therapy) => infectionsOf(therapy, clinical).some(({ bodySite }) => bodySite === 'gut');
  const isSynergy = pathogens.some(
    (growth) =>
      isSterile(growth) &&
      ((isAntitoxin && isA(growth.organism, 'Streptococcus group A')) ||
        (isA(growth.organism, 'Enterococcus faecalis') &&
          both.some(({ drug }) => drug.name === 'ceftriaxone') &&
          both.some(({ drug }) => drug.family === 'Penicillin'))),
  );
  // Metronidazole adds nothing to a drug that covers anaerobes, whatever else that drug is needed for.
  return (
    isSynergy ||
    isForColitis(one) !== isForColitis(other) ||
    (isNeeded(one, other) && isNeeded(other, one)) ||
    both.some((each, at) => isNeeded(each, both[1 - at] ?? each) && each.drug.name === 'metronidazole')
  );
}

/** Whether what has grown in this stay, or what the indication names, needs more than any usual course. */
function needsLongCourse(therapy: Therapy, clinical: ClinicalState): boolean {
  const { organisms } = clinical.moment.knowledge;
  const infections = infectionsOf(therapy, clinical);
  const slow = infections.some(({ bodySite }) => bodySite === 'lung') ? [...SLOW, ...SLOW_IN_THE_LUNG] : SLOW;
  const named = therapy.active.flatMap(({ order }) => organisms.mentionedIn(order.indication ?? ''));
  const grown = microbiologyOf(clinical).stay.growths.filter(
    (each) => !isScreen(each) && !isLikelyContaminant(each, clinical),
  );
  return (
    [...named, ...grown.map(({ organism }) => organism)].some((organism) => isA(organism, ...slow)) ||
    grown.some(
      (each) => isSterile(each) && (!isInBlood(each) || !isA(each.organism, 'Enterobacterales', 'Streptococcus')),
    )
  );
}

export const UNNEEDED_RULES = [
  rule({
    id: 'duplicateCover',
    title: 'Duplicate cover',
    weight: 45,
    reason: 'cease',
    hintID: 11,
    thresholds: {},
    concern: 'unneeded',
    check(clinical) {
      const systemic = courses(clinical).filter(
        (each) =>
          each.drug.category === 'antibacterial' &&
          isSystemic(each) &&
          each.active.some(({ route }) => route !== 'inhaled'),
      );
      const said = new Set<string>();
      const infections = allInfections(clinical).filter(({ kind }) => kind !== 'unsourced');
      const mayBePneumonia = infections.length === 0 || infections.some(({ bodySite }) => bodySite === 'lung');
      const findings = COVERS.flatMap(([property, words]) => {
        if (property === 'coversAtypicals' && !mayBePneumonia) return [];
        const alike = systemic.filter((each) => each.drug.properties.includes(property));
        const twins = alike.filter((one) =>
          alike.some((other) => other !== one && overlap([one, other]) && !isIntended(one, other, clinical)),
        );
        const names = namesOf(twins);
        if (twins.length < 2 || said.has(names)) return [];
        said.add(names);
        return found(
          `${names} ${twins.length === 2 ? 'both' : 'all'} ${words}`.replace(/(both|all) are/, 'are $1'),
          twins.at(-1),
        );
      });
      const isSuspected = systemic.length > 0 && clinical.textsThat(({ suspect }) => suspect !== null).length > 0;
      return findings.length === 0 && isSuspected ? lacksReading(clinical) : findings;
    },
  }),
  rule({
    id: 'longCourse',
    title: 'Long course',
    weight: 40,
    reason: 'cease',
    hintID: 15,
    concern: 'duration',
    thresholds: {
      cystitis: [7, 'Days for cystitis, if the formulary gives none'],
      pyelonephritis: [14, 'Days for pyelonephritis'],
      pneumonia: [7, 'Days for pneumonia'],
      cellulitis: [10, 'Days for cellulitis'],
    },
    check(clinical, tuned) {
      const usualFor = { ...tuned, 'community-acquired pneumonia': tuned.pneumonia } as Partial<Record<string, number>>;
      return courses(clinical).flatMap((therapy) => {
        const { drug, start, dayOfTherapy } = therapy;
        if (!start || dayOfTherapy === null) return lacksStart(therapy);
        const { written, named } = listedIndications(therapy, clinical);
        const infections = drug.category === 'antibacterial' ? infectionsOf(therapy, clinical) : [];
        const sources = infections.filter(({ kind }) => kind !== 'unsourced');
        const usual = sources.map(({ name, usualDays }) => ({
          indication: name,
          maxDays: usualFor[name] ?? usualDays ?? Infinity,
        }));
        const listed = named.flatMap(({ indication, maxDays }) => (maxDays ? [{ indication, maxDays }] : []));
        const [limit] = (listed.length > 0 ? listed : usual).sort((a, b) => b.maxDays - a.maxDays);
        if (!limit || limit.maxDays === Infinity) {
          if (dayOfTherapy <= Math.min(...Object.values(tuned))) return [];
          return lacks(
            `no usual duration is known for ${drug.name} ${written[0] ? `in "${written[0]}"` : 'without an indication'}`,
          );
        }
        if (dayOfTherapy <= limit.maxDays) return [];
        const allowed = `${plural(limit.maxDays, 'day')} for ${limit.indication}`;
        const [evidence, basis] = [
          `${drug.name} is on day ${dayOfTherapy}, past the ${allowed}`,
          `${start.at} ${allowed}`,
        ];

        const inBlood = microbiologyOf(clinical).stay.growths.findLast(
          (each) => isInBlood(each) && !isLikelyContaminant(each, clinical),
        );
        // A few days of an injection are the start of a course, and not its end.
        const isOnlyTheStart = isIntravenous(therapy) && usual.some(({ maxDays }) => dayOfTherapy <= maxDays);
        const isUnsure =
          isOnlyTheStart ||
          pathogensOf(clinical).some((growth) => isUncovered(growth, clinical)) ||
          hasGraveInfection(clinical) ||
          isInflamed(clinical) ||
          needsLongCourse(therapy, clinical) ||
          (infections.some(({ name }) => name === 'bacteraemia') && !inBlood) ||
          (inBlood !== undefined && clinical.hoursSince(inBlood.culture.collected) <= BACTERAEMIA_DAYS * 24) ||
          isCritical(clinical) ||
          hasFever(clinical) === true ||
          isImmunosuppressed(clinical);
        if (!isUnsure) {
          const isPlain = isUnderstood(therapy, clinical) || sources.length === 0;
          const review = `${evidence}. Its indication says more than that: review its length`;
          return isPlain ? found(evidence, therapy, { basis }) : found(review, therapy, { basis, concern: 'other' });
        }
        // The formulary's limit is then a matter of approval, and no reason to stop.
        const renewal = `${evidence} in the formulary. This infection may need longer: review its approval`;
        return listed.length > 0 ? found(renewal, therapy, { basis, concern: 'other' }) : [];
      });
    },
  }),
  rule({
    id: 'treatedBacteriuria',
    title: 'Bacteriuria treated',
    weight: 45,
    reason: 'cease',
    hintID: 21,
    concern: 'unneeded',
    thresholds: {},
    check: (clinical) =>
      clinical.of('antimicrobial').flatMap((therapy) => {
        const named = syndromesOf(therapy, clinical);
        const isSaid = therapy.active.some(({ order }) =>
          /asymptomatic|\b(no|nil|without) (urinary )?symptoms/i.test(order.indication ?? ''),
        );
        const isOnlyUrine = named.every(
          ({ name, bodySite }) => name === 'asymptomatic bacteriuria' || (isSaid && bodySite === 'bladder'),
        );
        if (named.length === 0 || !isOnlyUrine) return [];
        const isWarranted =
          clinical.has('pregnancy') ||
          (clinical.ageYears ?? TELLS_SYMPTOMS_FROM_YEARS) < TELLS_SYMPTOMS_FROM_YEARS ||
          !isUnderstood(therapy, clinical) ||
          isImmunosuppressed(clinical) ||
          [UROLOGICAL, SYMPTOMS].some((pattern) => says(clinical, pattern)) ||
          therapy.active.some(({ order }) => UROLOGICAL.test(order.indication?.toLowerCase() ?? '')) ||
          isCritical(clinical) ||
          hasFever(clinical) === true ||
          pathogensOf(clinical).some(isSterile);
        if (isWarranted || isProphylaxis(therapy, clinical)) return [];
        return found(
          `${therapy.drug.name} is charted for growth in the urine, with no symptom recorded. That needs treating only in pregnancy or before a urological procedure`,
          therapy,
        );
      }),
  }),
];
