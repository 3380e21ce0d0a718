import type { BodySite, Marker } from '#formulary/contract';
import { unique } from '#kernel';
import type { Knowledge } from '../knowledge.js';
import { isMeasurement, testedAs, type Measurement, type Verdict } from './breakpoints.js';
import { isPositive } from './detections.js';
import { carrierOf, isMarkerTest } from './markers.js';
import type { OrganismText } from './organisms.js';
import { isA, type Organism } from './taxonomy.js';
import { resultOf, type ReadIsolate, type ReportedIsolate, type Test } from './test-results.js';

/** WHONET's `AMP_ND10`: the drug, N for CLSI or E for EUCAST, then a disk and its potency, an MIC or a strip. */
const WHONET_TEST = /^([A-Z][A-Z\d]{2})_([NE])(?:D(\d[\d._]*)|[ME])$/i;

/** The antimicrobial that a test is of, by its name or code. */
export function drugTested(text: string, knowledge: Knowledge): string | undefined {
  if (/^meth?icillin$|^met$/i.test(text)) return 'oxacillin';
  const plain = WHONET_TEST.exec(text)?.[1] ?? text.replace(/[ _]*(\(.*|\bmic\b.*|_mic)$/i, '');
  return (knowledge.antimicrobialTested(plain) ?? knowledge.antimicrobialTested(text))?.name;
}

function testOf(text: string, verdict: Verdict | null, value: string | null | undefined, knowledge: Knowledge): Test[] {
  const drug = drugTested(text, knowledge);
  if (!drug) return [];
  const [, , letter, disk] = WHONET_TEST.exec(text) ?? [];
  const standard = letter ? (letter.toUpperCase() === 'N' ? 'CLSI' : 'EUCAST') : undefined;
  const isRead = value && isMeasurement(value) && (disk !== undefined || !/zone|dis[ck]|mm$/i.test(text + value));
  const measurement: Measurement | null = isRead ? { drug: testedAs(drug), value, disk, standard } : null;
  return [{ drug, text: letter ? '' : text, verdict, measurement }];
}

export const isWhonetTest = (text: string) => WHONET_TEST.test(text);

/** Every drug that it was tested against, as at the site where it grew. */
export const resultsOf = (isolate: ReadIsolate, site: BodySite, knowledge: Knowledge) =>
  unique(isolate.tests.map(({ drug }) => drug)).flatMap((drug) => {
    const own = { ...isolate, tests: isolate.tests.filter((test) => test.drug === drug) };
    const result = resultOf(own, drug, { site, isOral: null }, knowledge);
    return result ? { drug, ...result } : [];
  });

/** The results that were not the laboratory's own, in words. */
export const inferencesOf = (isolate: ReadIsolate, site: BodySite, knowledge: Knowledge) =>
  resultsOf(isolate, site, knowledge).flatMap(({ drug, verdict, inferredFrom }) =>
    inferredFrom ? `${drug} ${verdict}, from ${inferredFrom}` : [],
  );

/** The text, with the results of the isolate's tests for markers. */
function textsOf({ organismText, susceptibilities, measured = [] }: ReportedIsolate, { organisms }: Knowledge) {
  const tests = [
    ...measured.map(({ testText, value }) => [testText, isPositive(value)] as const),
    ...susceptibilities.map((each) => [each.antimicrobialText, each.interpretation !== 'S'] as const),
  ].filter(([name]) => !WHONET_TEST.test(name) && isMarkerTest(name));
  const more = tests.map(([name, isFound]) => `${name.replaceAll('_', ' ')} ${isFound ? 'positive' : 'negative'}`);
  return [organismText, ...more].map((text) => organisms.parse(text));
}

function read(
  reported: ReportedIsolate,
  organism: Organism | null,
  texts: OrganismText[],
  knowledge: Knowledge,
): ReadIsolate {
  const text = knowledge.organisms.parse(reported.organismText);
  const fits = (marker: Marker) => !organism || isA(organism, carrierOf(marker));
  const asCarried = (marker: Marker) =>
    marker === 'MRSA' && !isA(organism, 'Staphylococcus aureus', 'Staphylococcus aureus complex') ? 'mecA' : marker;
  const stated = unique(
    texts
      .flatMap(({ markers }) => markers)
      .filter(fits)
      .map(asCarried),
  );
  const ruledOut = texts.flatMap((each) => each.ruledOut).filter(fits);

  // Results cannot be shared out among several organisms in one text.
  const tests =
    text.organisms.length > 1
      ? []
      : [
          ...reported.susceptibilities.flatMap((each) =>
            testOf(each.antimicrobialText, each.interpretation, each.mic, knowledge),
          ),
          ...(reported.measured ?? []).flatMap(({ testText, value }) => testOf(testText, null, value, knowledge)),
          ...text.said.flatMap(([drugText, verdict]) => testOf(drugText, verdict, null, knowledge)),
        ];
  const inferredMarkers = knowledge.activities
    .markersOf({ organism, tests })
    .map(asCarried)
    .filter((marker) => !stated.includes(marker) && !(marker === 'ESBL' && ruledOut.includes(marker)));
  const name = organism?.name ?? reported.organismText;
  return {
    organism,
    name,
    reported,
    text: { ...text, ruledOut },
    tests,
    inferredMarkers,
    markers: [...stated, ...inferredMarkers],
  };
}

/** What grew in one culture. A marker that is reported by itself, as by a PCR panel, joins the isolates that can carry it. */
export function readIsolates(isolates: readonly ReportedIsolate[], knowledge: Knowledge): ReadIsolate[] {
  const all = isolates.map((reported) => {
    const [text = knowledge.organisms.parse(''), ...more] = textsOf(reported, knowledge);
    const isMarkerOnly = (text.isImplied || text.kind === 'none') && reported.susceptibilities.length === 0;
    return { reported, text, more, isMarkerOnly };
  });
  const named = all.filter(({ isMarkerOnly }) => !isMarkerOnly).flatMap(({ text }) => text.organisms);
  const joins = ({ isMarkerOnly, text }: (typeof all)[number]) =>
    isMarkerOnly && text.organisms.every(({ name }) => named.some((each) => isA(each, name)));
  const shared = all.filter(joins).map(({ text }) => text);
  return all.flatMap((each) => {
    const { reported, text, more } = each;
    const isTested = reported.susceptibilities.length > 0;
    if (joins(each) || (!isTested && text.kind === 'pending')) return [];
    const organisms = text.organisms.length > 0 ? text.organisms : [null];
    return organisms.map((organism) => read(reported, organism, [text, ...more, ...shared], knowledge));
  });
}

const QUIET: readonly Marker[] = ['beta-lactamase', 'inducible clindamycin resistance'];
const GENES: readonly Marker[] = ['KPC', 'NDM', 'VIM', 'IMP', 'OXA-48'];

/** The markers as a clinician says them, such as `MRSA` or `probable ESBL`. */
export function markerLabels({ organism, markers, inferredMarkers }: ReadIsolate): string[] {
  const hasGene = markers.some((marker) => GENES.includes(marker));
  const isEnteric = isA(organism, 'Enterobacterales');
  return markers.flatMap((marker) => {
    if (QUIET.includes(marker) || (marker === 'CPE' && hasGene)) return [];
    if (marker === 'CRE' && (hasGene || markers.includes('CPE'))) return [];
    // A carbapenemase is enough to explain the resistance that an ESBL was inferred from.
    if (marker === 'ESBL' && inferredMarkers.includes(marker) && (hasGene || markers.includes('CPE'))) return [];
    if (marker === 'mecA') return 'meticillin-resistant';
    if (!isEnteric && (marker === 'CRE' || marker === 'CPE')) return 'carbapenem-resistant';
    return marker === 'ESBL' && inferredMarkers.includes(marker) ? 'probable ESBL' : marker;
  });
}

/** `Staphylococcus aureus (MRSA)` */
export function labelOf(isolate: ReadIsolate): string {
  const labels = isolate.organism ? markerLabels(isolate) : [];
  const remarks = [...labels, ...(isolate.text.lacksToxin ? ['no toxin'] : [])];
  return remarks.length > 0 ? `${isolate.name} (${remarks.join(', ')})` : isolate.name;
}

/** What a ward must know of a patient who has ever had this isolate. */
export const alertsOf = (isolate: ReadIsolate): string[] =>
  isA(isolate.organism, 'Candida auris')
    ? ['Candida auris']
    : markerLabels(isolate).flatMap((label) =>
        label === 'carbapenem-resistant'
          ? `${label} ${isolate.name}`
          : label === 'meticillin-resistant' || label === 'AmpC'
            ? []
            : label,
      );
