import { detectionIn, type Knowledge } from '#formulary/domain';
import type { Culture, Isolate } from '#patients/contract';
import { clausesIn, type Clause } from './culture-clauses.js';
import type { CultureLine } from './culture-line.js';
import { measurementIn } from './culture-measurements.js';
import { interpretationIn, mentionsOrganism, purposeOf, type Purpose } from './culture-words.js';

/** LOINC's commoner codes for what a culture grew, with the specimen that each implies. Unverified against a release. */
export const CULTURE_CODES = new Map<string | null, string>([
  ...['600-7', '601-5', '17928-3', '17934-1'].map((code) => [code, 'Blood culture'] as const),
  ...['634-6', '635-3', '6463-4', '11475-1', '43409-2', '580-1'].map((code) => [code, 'Culture'] as const),
  ['630-4', 'Urine culture'],
  ['606-4', 'Cerebrospinal fluid culture'],
  ['624-7', 'Sputum culture'],
  ['625-4', 'Stool culture'],
  ['6462-6', 'Wound culture'],
]);

export const namesCulture = (name: string) =>
  /culture|\bm ?[/&,]? ?c ?[/&]? ?s\b|\bc ?[/&] ?s\b|bacteria identified/i.test(name);

/** The sections of table 0074 that grow things. */
export const isMicrobiology = (section: string | null) => ['MB', 'MA', 'MCB', 'MYC'].includes(section ?? '');

const purposeOfLine = ({ name, code }: CultureLine) =>
  name === code && CULTURE_CODES.has(code) ? 'organism' : purposeOf(name);

export const isAboutGrowth = (line: CultureLine) =>
  CULTURE_CODES.has(line.code) ||
  (['organism', 'culture'].includes(purposeOfLine(line)) && /organism|bacteria|isolate|culture/i.test(line.name));

const isNumber = ({ text }: CultureLine) => /^[<>=]{0,2} ?[\d.]+(\/[\d.]+)?$/.test(text.join(' '));

/** The verdict on an antimicrobial, from any of its flags or else from its value. */
export function susceptibilityIn(line: CultureLine): Isolate['susceptibilities'][number] | undefined {
  const written = line.text.join(' ');
  const [, mic = written, verdict = ''] = /^([<>=]{0,2} ?[\d./]+) \(?([a-z]+)\)?$/i.exec(written) ?? [];
  const interpretation = [...line.flags, written, verdict].map(interpretationIn).find(Boolean);
  // A laboratory may flag a resistant organism itself as R.
  if (!interpretation || (isAboutGrowth(line) && !/suscept/i.test(line.name) && !interpretationIn(written)))
    return undefined;
  const antimicrobialText = line.name.replace(/ ?\[.*| (islt )?(mic|susc)\b.*/i, '');
  return { antimicrobialText, interpretation, mic: /\d/.test(mic) ? mic.slice(0, 100) : null };
}

export function isVerdictOnDrug(line: CultureLine, { matcher }: Knowledge): boolean {
  const tested = susceptibilityIn(line);
  return tested !== undefined && matcher.named(tested.antimicrobialText)?.drugClass === 'antimicrobial';
}

export const NO_WORDS = 'The report is final, and gives no result in words.';

/** The rest of a longer report is left to a person. */
const MOST_CHARACTERS = 20_000;

const wordsOf = (text: string) => text.toLowerCase().split(/\W+/);

interface Placed {
  /** Its turn in the report. */
  readonly turn: number;
  readonly subId: string | null;
}
/** `isInComment` is for one that is named only in a comment. */
type Grown = Placed & { readonly isolate: Isolate; readonly isInComment: boolean };
type Tested = Placed & {
  readonly results: Isolate['susceptibilities'];
  readonly measured?: Isolate['measured'];
  readonly organismText?: string | null;
};

const isolateOf = (organismText: string, subId: string | null): Isolate => ({
  organismText,
  ...(subId && { subId }),
  susceptibilities: [],
});

/** Undefined if it could belong to more than one, since a result on the wrong organism is worse than none. */
function ownerOf(tested: Tested, grown: readonly Grown[], all: readonly Tested[]): Grown | undefined {
  const { subId, turn } = tested;
  // Lines may simply be numbered, but one drug, or several, under one other number may be another organism's.
  const drugOf = ({ results, measured }: Tested) => results[0]?.antimicrobialText ?? measured?.[0]?.testText;
  const isAnothers = () =>
    grown[0]?.subId &&
    !tested.organismText &&
    (all.some((each) => each.subId === subId && drugOf(each) !== drugOf(tested)) ||
      all.every((each) => [null, subId, grown[0]?.subId].includes(each.subId)));
  const stem = (id: string | null) => id?.split('.')[0];
  const rivals =
    [
      grown.filter((each) => subId !== null && each.subId === subId),
      grown.filter((each) => subId !== null && each.subId !== null && subId.startsWith(`${each.subId}.`)),
      grown.filter((each) => subId !== null && stem(each.subId) === stem(subId)),
      subId === null || (grown.length === 1 && !isAnothers()) ? grown : [],
    ].find(({ length }) => length > 0) ?? [];
  if (rivals.length <= 1) return rivals[0];
  const [last, before] = rivals.filter((each) => each.turn < turn).reverse();
  const isOwnBlock = before ? all.some((each) => each.turn > before.turn && each.turn < (last?.turn ?? 0)) : true;
  return isOwnBlock ? last : undefined;
}

/** What a report's lines and its own `notes` say grew. `rest` is the lines that are results in their own right. */
export function readCulture(lines: readonly CultureLine[], notes: readonly string[], knowledge: Knowledge) {
  const found: Grown[] = [];
  const tested: Tested[] = [];
  const unjudged: Tested[] = [];
  const rest: CultureLine[] = [];
  const heard = new Set<Clause['kind'] | 'structured' | 'detection'>();
  const remarks: string[] = [];
  const stains: string[] = [];
  let turn = 0;
  let allowance = MOST_CHARACTERS;
  const read = (text: readonly string[], purpose: Purpose): Clause[] =>
    (allowance -= text.join('').length) < 0 ? [{ kind: 'doubt' }] : clausesIn(text, purpose, knowledge);
  const identity = (text: string) => knowledge.organisms.read(text)?.name ?? text.toLowerCase();

  function hear(clauses: Clause[], subId: string | null, isInComment: boolean, mayRepeat: boolean): void {
    for (const clause of clauses) {
      heard.add(clause.kind);
      if (clause.kind === 'remark') remarks.push(clause.text);
      if (clause.kind === 'stain') stains.push(clause.text);
      if (clause.kind === 'tested') tested.push({ turn: turn++, subId: null, results: clause.results });
      for (const name of clause.kind === 'organisms' ? clause.names : []) {
        const known = mayRepeat
          ? undefined
          : found.find(({ isolate }) => identity(isolate.organismText) === identity(name));
        if (!known) found.push({ turn: turn++, subId, isInComment, isolate: isolateOf(name, subId) });
        // "MRSA" says more than "Staphylococcus aureus".
        else if (knowledge.organisms.parse(name).markers.length > 0 || /resistant/i.test(name))
          known.isolate.organismText = name;
      }
    }
  }

  for (const line of lines) {
    const { subId, organismText } = line;
    const result = susceptibilityIn(line);
    const measured = result ? undefined : measurementIn(line, knowledge);
    const detected = result || measured ? undefined : detectionIn(line.name, line.text.join(' '), knowledge);
    if (measured) unjudged.push({ turn: turn++, subId, organismText, results: [], measured: [measured] });
    if (detected) {
      heard.add('detection');
      hear([{ kind: 'organisms', names: [detected] }], subId, false, false);
      hear(read(line.notes, 'comment'), subId, true, false);
      continue;
    }
    const named = purposeOfLine(line);
    const purpose = named === 'culture' && line.isCoded && isAboutGrowth(line) ? 'organism' : named;
    let clauses = result || isNumber(line) ? [] : read(line.text, purpose);
    const noted = read(line.notes, 'comment');
    const gives = (some: Clause[], kind: Clause['kind']) => some.some((each) => each.kind === kind);
    const isKnown = clauses.some(
      (each) => each.kind === 'organisms' && each.names.some((name) => mentionsOrganism(name, knowledge)),
    );
    const isNegative = /^(no|not|neg\w*|nil)\b/i.test(line.text[0] ?? '');
    // The value is only a local code or a pointer, and the note after it names the organism.
    const isInNote =
      !result &&
      !isKnown &&
      !isNegative &&
      !isNumber(line) &&
      ['organism', 'culture', 'other'].includes(purpose) &&
      gives(noted, 'organisms');
    if (isInNote) clauses = [];
    if (result) {
      heard.add('structured');
      tested.push({ turn: turn++, subId, organismText, results: [result] });
    } else if (
      !isInNote &&
      !(
        isAboutGrowth(line) &&
        clauses.length === 1 &&
        !['doubt', 'hint'].includes(clauses[0]?.kind ?? '') &&
        clauses[0]?.kind !== 'other'
      )
    )
      rest.push(line);
    if (
      !measured &&
      /^(pos|detected|present|isolated)/i.test(line.text[0] ?? '') &&
      mentionsOrganism(line.name, knowledge)
    )
      heard.add('doubt').add(/\b(ig[agm]|ab|antibod\w+|serology)\b/i.test(line.name) ? 'other' : 'detection');
    if (/time to (pos|detect)|colony count/i.test(line.name) && /^>?=? ?[\d.]*[1-9]/.test(line.text[0] ?? ''))
      heard.add('hint');
    if (['organism', 'culture'].includes(purpose) && line.flags.some((flag) => /^(AA?|POS)$/i.test(flag)))
      heard.add('hint');
    // An antimicrobial's result that is more than a bare MIC, and was not understood, may be a resistance.
    const isDrug = !result && knowledge.matcher.named(line.name)?.drugClass === 'antimicrobial';
    const isPlain = isNumber(line)
      ? !line.flags.some((flag) => flag.startsWith('A'))
      : line.text.every((text) => interpretationIn(text) === null);
    if (isDrug && !isPlain) heard.add('doubt');
    hear(clauses, subId, purpose === 'comment', purpose === 'organism' && organismText === undefined);
    // The note on a negative result names what was looked for.
    if (isNegative && gives(noted, 'organisms')) heard.add('doubt');
    else hear(noted, subId, !isInNote, isInNote && subId !== null);
  }
  hear(read(notes, 'comment'), null, true, false);

  const stated = found.filter(({ isInComment }) => !isInComment);
  const grown = stated.length > 0 || heard.has('noGrowth') ? stated : found;
  let isDoubtful = grown.length < found.length || (heard.has('doubtfulTest') && !heard.has('structured'));
  for (const each of tested) {
    const { organismText, subId } = each;
    const alike = organismText
      ? grown.filter(({ isolate }) => identity(isolate.organismText) === identity(organismText))
      : grown;
    const isOther =
      organismText && alike.length === 0 && (grown.length === 0 || knowledge.organisms.read(organismText));
    if (isOther) grown.push({ turn: -1, subId, isInComment: false, isolate: isolateOf(organismText, subId) });
    const owner = isOther ? grown.at(-1) : ownerOf(each, alike.length > 0 ? alike : grown, tested);
    if (owner) owner.isolate.susceptibilities.push(...each.results);
    else isDoubtful = true;
  }
  for (const { measured = [], ...each } of unjudged) {
    const owner = ownerOf(each, grown, [...tested, ...unjudged]);
    const gene = measured.flatMap(({ testText, value }) => detectionIn(testText, value, knowledge) ?? []);
    // A panel's genes belong to whichever of its organisms can carry them.
    if (gene[0] && (heard.has('detection') || !owner)) {
      heard.add('detection');
      grown.push({ turn: -1, subId: null, isInComment: false, isolate: isolateOf(gene[0], null) });
    } else if (owner) owner.isolate.measured = [...(owner.isolate.measured ?? []), ...measured];
  }
  // Until something has grown, what was seen down the microscope stands for it.
  if (grown.length === 0 && !heard.has('noGrowth'))
    grown.push(
      ...stains.map((text) => ({ turn: -1, subId: null, isInComment: false, isolate: isolateOf(text, null) })),
    );
  if (stains.length > 0) heard.add('hint');
  // Two verdicts on one drug show that the numbers did not stand for the organisms.
  const isTorn = ({ isolate: { susceptibilities: all } }: Grown) =>
    new Set(all.map((each) => `${each.antimicrobialText} ${each.interpretation}`)).size >
    new Set(all.map((each) => each.antimicrobialText)).size;
  if (grown.length > 1 && grown.some(isTorn)) {
    for (const { isolate } of grown) isolate.susceptibilities = [];
    isDoubtful = true;
  }
  const own = new Set(
    grown.flatMap(({ isolate }) => wordsOf(`${isolate.organismText} ${identity(isolate.organismText)}`)),
  );
  const namesAnother = (text: string) =>
    mentionsOrganism(
      wordsOf(text)
        .filter((word) => !own.has(word))
        .join(' '),
      knowledge,
    );
  isDoubtful ||= heard.has('doubt') || remarks.some(namesAnother) || (grown.length === 0 && heard.has('hint'));

  const words = [
    ...lines.flatMap(({ name, text, flags, notes: own }) => {
      const value = [...text, ...flags.filter((flag) => interpretationIn(flag) && flag !== text[0])].join(' ');
      return [...(value ? [`${name}: ${value}`] : []), ...own];
    }),
    ...notes,
  ];
  const isolates = grown.map(({ isolate }) => isolate);
  return {
    rest,
    hasIsolates: isolates.length > 0,
    /** A test for one organism, such as a PCR, found it. */
    hasDetection: heard.has('detection'),
    /** For a report whose name does not say that it is a culture. */
    speaksOfGrowth:
      (heard.has('noGrowth') || isDoubtful) &&
      /\b(growth|grown|grew|isolated|culture|cocci|bacilli|rods|yeasts?)\b/i.test(words.join(' ')),
    /** What was not understood never passes for no growth. */
    outcome(
      stage: 'pending' | 'preliminary' | 'final',
      hasAttachment = false,
    ): Pick<Culture, 'isolates' | 'isFinal' | 'isPending' | 'unread'> {
      const isSilent = isolates.length === 0 && (!heard.has('noGrowth') || stage === 'pending');
      const isFinal = stage === 'final' && !(isSilent && heard.has('pending'));
      if (isSilent && !isDoubtful && hasAttachment && stage !== 'pending')
        return {
          isolates,
          isFinal,
          unread: ['The report is an attachment. Read it at its source.', ...words].join('\n').slice(0, 65_536),
        };
      const isUnclear =
        rest.some((line) => isAboutGrowth(line) && line.text.length > 0) &&
        stage !== 'pending' &&
        !heard.has('pending');
      if (isDoubtful || (isSilent && (isFinal || isUnclear)))
        return {
          isolates,
          isFinal,
          unread: words.join('\n').slice(0, 65_536) || NO_WORDS,
        };
      return isSilent ? { isolates, isFinal, isPending: true } : { isolates, isFinal };
    },
  };
}
