import { isA, type Drug, type Route, type Syndrome } from '#formulary/domain';
import { isBarredByAllergy, listedFor, suitsPatient, treatsAll } from './choices.js';
import { isSystemic, type Therapy } from '../clinical-state/courses.js';
import { allInfections, infectionsOf, isProphylaxis, isSameTract, pathogensOf } from '../clinical-state/infections.js';
import { hasGraveInfection, isUnderstood, namesAnotherOrganism } from '../clinical-state/indications.js';
import { AUREUS, C_DIFFICILE, isInBlood, isSterile, latestOf, microbiologyOf } from '../clinical-state/isolates.js';
import { sayGrowth, type Growth } from '../clinical-state/isolates.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import {
  awaitsSterileCulture,
  isBloodUnsettled,
  cannotTakeTablets,
  hasFever,
  isCritical,
  isInflamed,
} from '../clinical-state/recovery.js';
import { courses, isIntravenous } from './course-rules.js';
import { found, inWords, lacks, lacksStart, rule, type Finding } from './rule.js';

// Advice to step down needs every condition to be positively known. The lists come from the syndromes table.

const MOST_NAMED = 3;
const FOR_AUREUS_IN_BLOOD = ['flucloxacillin', 'cefazolin'];
const SWITCHED_FROM_BLOOD = ['Enterobacterales', 'Streptococcus pneumoniae'];

const bacteriaOf = (clinical: ClinicalState) =>
  latestOf(pathogensOf(clinical)).filter(({ organism }) => !isA(organism, C_DIFFICILE, 'Viruses'));
const sourcesOf = (therapy: Therapy, clinical: ClinicalState) =>
  infectionsOf(therapy, clinical).filter(({ kind }) => kind !== 'unsourced');
const isDeep = (growth: Growth) => isSterile(growth) && !isInBlood(growth);
const isAureusInBlood = (growth: Growth) => isInBlood(growth) && isA(growth.organism, ...AUREUS);

/** Whether a growth tells what is causing these infections. */
const speaksFor = (growth: Growth, sources: readonly Syndrome[]) =>
  isInBlood(growth) || sources.some(({ bodySite }) => isSameTract(bodySite, growth.site));

/** Whether each infection has a culture of its own. Blood cannot speak for two. */
function areCultured(sources: readonly Syndrome[], growths: readonly Growth[]): boolean {
  const lacking = sources.filter(({ bodySite }) => !growths.some(({ site }) => isSameTract(bodySite, site)));
  const isOneSite = sources.every(({ bodySite }) => isSameTract(bodySite, sources[0]?.bodySite ?? null));
  return lacking.length === 0 || (isOneSite && growths.some(isInBlood));
}

function naming(drugs: readonly Drug[]) {
  const suggests = drugs.slice(0, MOST_NAMED).map(({ name }) => name);
  return { suggests, words: inWords(suggests).replace(' and ', ' or ') };
}

function unreadOrPending(growths: readonly Growth[], clinical: ClinicalState): Finding[] {
  if (microbiologyOf(clinical).current.some(({ unread }) => unread !== undefined)) return lacks('a culture is unread');
  if (awaitsSterileCulture(clinical)) return lacks('a culture from a sterile site is pending');
  const pending = growths.find(
    ({ tests, culture, text }) => (tests.length === 0 && !text.ruledOut.includes('MRSA')) || !culture.isFinal,
  );
  return pending ? lacks(`${sayGrowth(pending, clinical)} has no final susceptibilities`) : [];
}

/** Vancomycin and its kin treat meticillin-susceptible S. aureus less well than a beta-lactam, however ill the patient. */
function forSusceptibleAureus(therapy: Therapy, growths: Growth[], clinical: ClinicalState): Finding[] {
  if (therapy.drug.family !== 'Glycopeptide' && therapy.drug.name !== 'daptomycin') return [];
  const infections = allInfections(clinical);
  const positives = growths.filter(({ organism }) => !isA(organism, 'Gram-negative bacteria', 'Fungi'));
  const better = FOR_AUREUS_IN_BLOOD.flatMap((name) => clinical.moment.knowledge.matcher.named(name) ?? []).filter(
    (drug) => treatsAll(drug, 'iv', positives, infections, clinical) && suitsPatient(drug, clinical),
  );
  const aureus = growths.find(isAureusInBlood);
  const hadMrsa = microbiologyOf(clinical).stay.growths.some(
    (each) => isSterile(each) && each.markers.includes('MRSA'),
  );
  if (!aureus || better.length === 0 || hadMrsa) return [];
  const { suggests, words } = naming(better);
  const evidence = `${sayGrowth(aureus, clinical)} is meticillin-susceptible, and intravenous ${words} treats that better than ${therapy.drug.name}`;
  return found(evidence, therapy, { suggests, weight: 65 });
}

function narrowerThan(therapy: Therapy, growths: Growth[], clinical: ClinicalState): Finding[] {
  const [sources, infections] = [sourcesOf(therapy, clinical), allInfections(clinical)];
  if (sources.length > 0 && !areCultured(sources, growths)) return [];
  const route: Route = isIntravenous(therapy) ? 'iv' : 'po';
  const fits = (drug: Drug, by: Route | null) =>
    (drug.breadth ?? Infinity) < (therapy.drug.breadth ?? 0) && treatsAll(drug, by, growths, infections, clinical);
  const final = `Susceptibilities are final for ${inWords(growths.map((each) => sayGrowth(each, clinical)))}`;

  const mayName = hasFever(clinical) === false && !growths.some(isDeep) && isUnderstood(therapy, clinical);
  const listed = mayName ? listedFor(sources, route === 'iv' ? 'narrower' : 'oral', clinical) : [];
  const { suggests, words } = naming(listed.filter((drug) => fits(drug, route) && suitsPatient(drug, clinical)));
  if (words) {
    const what = inWords(sources.map(({ name }) => name));
    return found(`${final}. For ${what}, ${words} is narrower than ${therapy.drug.name}`, therapy, {
      suggests,
      basis: final,
    });
  }

  // A hard organism has few drugs, and a prompt would only tempt someone to the wrong one.
  const isHard = growths.some(
    ({ markers, organism }) => markers.length > 0 || isA(organism, 'Enterobacter and its kin'),
  );
  const tested = (growths[0]?.tests ?? []).flatMap(({ drug }) => clinical.moment.knowledge.matcher.named(drug) ?? []);
  const isUsable = (drug: Drug) =>
    fits(drug, null) &&
    drug.family !== 'Carbapenem' &&
    (drug.properties.includes('betaLactam') ||
      (!growths.some(isSterile) && !drug.properties.includes('nephrotoxic'))) &&
    !isBarredByAllergy(drug, clinical);
  if (isHard || growths.some(isDeep) || !tested.some(isUsable)) return [];
  const review = `Review whether ${therapy.drug.name} is still needed for this infection and its site`;
  return found(`${final}. ${review}`, therapy, { basis: final });
}

/** The oral drugs to name; none where the review should name none; or null where nothing oral is known to work. */
function oralDrugsFor(therapy: Therapy, sources: Syndrome[], clinical: ClinicalState): Drug[] | null {
  const growths = bacteriaOf(clinical).filter((growth) => speaksFor(growth, sources));
  const listed = listedFor(sources, 'oral', clinical);
  if (listed.length === 0) return null;
  const isSame = ({ name }: Drug) => name === therapy.drug.name;
  if (!areCultured(sources, growths) && growths.length > 0) return [];
  if (growths.length === 0) return listed.filter((drug) => isSame(drug) && suitsPatient(drug, clinical));
  const reachesBlood = ({ name, properties }: Drug) => name === 'amoxicillin' || properties.includes('wellAbsorbed');
  const active = listed.filter(
    (drug) =>
      (reachesBlood(drug) || !growths.some(isInBlood)) &&
      treatsAll(drug, 'po', growths, sources, clinical) &&
      !isBarredByAllergy(drug, clinical),
  );
  if (active.length > 0) return active.filter((drug) => suitsPatient(drug, clinical));
  return growths.some(({ tests, markers }) => tests.length + markers.length > 0) || growths.some(isInBlood) ? null : [];
}

export const STEP_DOWN_RULES = [
  rule({
    id: 'narrowerOption',
    title: 'Narrower option',
    weight: 40,
    reason: 'changeAntimicrobial',
    hintID: 8,
    concern: 'narrower',
    thresholds: { breadth: [3, 'For drugs of this breadth or more (1 to 5)'] },
    check(clinical, { breadth }) {
      const growths = bacteriaOf(clinical).filter(({ organism }) => !isA(organism, 'Fungi'));
      if (growths.length === 0) return [];
      const broad = clinical
        .inCategory('antibacterial')
        .filter((each) => isSystemic(each) && !isProphylaxis(each, clinical) && (each.drug.breadth ?? 0) >= breadth);
      if (broad.length === 0 || isCritical(clinical)) return [];
      const lacking = unreadOrPending(growths, clinical);
      if (lacking.length > 0) return lacking;
      const isGrave = hasGraveInfection(clinical) || hasFever(clinical) === true || growths.some(isAureusInBlood);
      return broad.flatMap((therapy) => {
        if (namesAnotherOrganism(therapy, clinical)) return [];
        const forAureus = forSusceptibleAureus(therapy, growths, clinical);
        return forAureus.length > 0 || isGrave ? forAureus : narrowerThan(therapy, growths, clinical);
      });
    },
  }),
  rule({
    id: 'ivToOral',
    title: 'IV to oral',
    weight: 40,
    reason: 'intravenousTxTooLong',
    hintID: 4,
    concern: 'oral',
    thresholds: {
      hours: [48, 'Hours of IV therapy'],
      temperature: [38, 'Temperature under, for 24 hours (°C)'],
      heartRate: [100, 'Heart rate under'],
      wcc: [12, 'White cells falling, or at most (10^9/L)'],
    },
    check(clinical, limits) {
      const intravenous = courses(clinical).filter((each) => isIntravenous(each) && !isProphylaxis(each, clinical));
      if (intravenous.length === 0) return [];
      const { stay, current } = microbiologyOf(clinical);
      const pathogens = pathogensOf(clinical);
      const needsInjections = (growth: Growth) =>
        isSterile(growth) &&
        (pathogens.includes(growth) || !growth.organism?.skinFlora) &&
        !(isInBlood(growth) && isA(growth.organism, ...SWITCHED_FROM_BLOOD) && !isA(growth.organism, 'Salmonella'));
      const pulse = clinical.values('heartRate', 24).at(-1);
      const cells = clinical.values('wcc', 96).at(-1);
      const fever = hasFever(clinical, limits.temperature);
      const isUnsettled =
        fever === true ||
        (pulse !== undefined && pulse.value >= limits.heartRate) ||
        isInflamed(clinical, limits.wcc) ||
        isBloodUnsettled(clinical) ||
        awaitsSterileCulture(clinical);
      const isExcluded =
        hasGraveInfection(clinical) ||
        (clinical.ageDays ?? Infinity) < 90 ||
        stay.growths.some(needsInjections) ||
        current.some(({ unread }) => unread !== undefined);
      if (isUnsettled || isExcluded || isCritical(clinical) || cannotTakeTablets(clinical)) return [];

      return intravenous.flatMap((therapy) => {
        const { drug, ivStart } = therapy;
        if (!ivStart) return lacksStart(therapy);
        if (clinical.hoursSince(ivStart) < limits.hours) return [];
        if (fever === null || !pulse)
          return lacks('IV to oral needs a temperature and a heart rate from the last 24 hours');
        const signs = [`under ${limits.temperature} °C for 24 hours`, `heart rate ${pulse.value}`];
        signs.push(cells ? `white cells ${cells.value}` : 'no recent white cell count');
        const since = `${drug.name} has been IV since ${clinical.on(ivStart)}: ${inWords(signs)}`;
        const basis = `${ivStart.at} ${cells?.taken.at ?? ''}`;

        const sources = sourcesOf(therapy, clinical);
        const isBacteraemia = infectionsOf(therapy, clinical).some(({ name }) => name === 'bacteraemia');
        if (isBacteraemia && !pathogens.some(isInBlood)) return [];
        const isKnown =
          sources.length > 0 && isUnderstood(therapy, clinical) && !namesAnotherOrganism(therapy, clinical);
        if (!isKnown || drug.category !== 'antibacterial') {
          const review = `${since}. The indication does not show whether it can be treated by mouth: review the route`;
          return found(review, therapy, { basis, concern: 'other', weight: 25 });
        }
        const choices = oralDrugsFor(therapy, sources, clinical);
        if (!choices) return [];
        const { suggests, words } = naming(choices);
        return found(`${since}. Check oral intake${words && `, and consider oral ${words}`}`, therapy, {
          basis,
          suggests,
        });
      });
    },
  }),
];
