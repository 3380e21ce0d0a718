import type { Marker } from '#formulary/contract';
import { Memo } from '#kernel';

interface Spelling {
  readonly pattern: string;
  readonly marker: Marker;
  /** The organism that it names when it stands alone. */
  readonly names?: string;
  /** It says that the marker is absent, as MSSA does. */
  readonly denies?: true;
}

const METICILLIN = String.raw`(?:meth?[iy]ci?ll?in|meth|oxacillin|flucloxacillin)[ -]?`;
const [AUREUS, ENTERIC] = ['Staphylococcus aureus', 'Enterobacterales'];
const gene = (name: string) => String.raw`(?:bla[ -]?)?${name}(?:[ -]?\d{1,3})?(?:[ -]like)?`;

/** Where two overlap, the first stands. The numbers are SNOMED CT's. */
const SPELLINGS: Spelling[] = [
  { pattern: '(?:ca|ha|nm|nmr|e|m)?-?mrsa|orsa|115329001', marker: 'MRSA', names: AUREUS },
  { pattern: 'mssa|pssa', marker: 'MRSA', names: AUREUS, denies: true },
  { pattern: 'mrse', marker: 'MRSA', names: 'Staphylococcus epidermidis' },
  { pattern: `${METICILLIN}(?:sensitive|susceptible|sens|s)`, marker: 'MRSA', denies: true },
  { pattern: `${METICILLIN}(?:resistan(?:t|ce)|res|r)|resistant to ${METICILLIN}`, marker: 'MRSA' },
  { pattern: 'mec ?[ac](?:/c)?(?: and mrej)?|pbp ?2a?|cefoxitin screen', marker: 'MRSA', names: 'Staphylococcus' },
  { pattern: 'vse', marker: 'VRE', names: 'Enterococcus', denies: true },
  { pattern: 'vre(?:fm?)?|gre|van ?[ab](?:/b)?|113727004', marker: 'VRE', names: 'Enterococcus' },
  { pattern: `esbls?|${gene('ctx-?m')}|extended[ -]spectrum b\\w*[ -]?lactamases?`, marker: 'ESBL', names: ENTERIC },
  { pattern: '(?:plasmid |p)?amp[ -]?c(?: b\\w*[ -]?lactamase)?', marker: 'AmpC' },
  { pattern: gene('kpc'), marker: 'KPC', names: ENTERIC },
  { pattern: gene('ndm'), marker: 'NDM', names: ENTERIC },
  { pattern: gene('vim'), marker: 'VIM', names: ENTERIC },
  { pattern: `${gene('imp')}(?! [sir]\\b)`, marker: 'IMP', names: ENTERIC },
  { pattern: gene('oxa[ -]?(?:48|181|232|244)'), marker: 'OXA-48', names: ENTERIC },
  { pattern: gene('oxa[ -]?(?:23|24|40|58)'), marker: 'CPE' },
  { pattern: 'mbl|metallo[ -]?b\\w*[ -]?lactamase', marker: 'CPE' },
  { pattern: 'cpe|cpo|cp-cre|carbapenemases?', marker: 'CPE', names: ENTERIC },
  { pattern: 'crab', marker: 'CRE', names: 'Acinetobacter baumannii' },
  { pattern: 'crpa', marker: 'CRE', names: 'Pseudomonas aeruginosa' },
  { pattern: 'crkp', marker: 'CRE', names: 'Klebsiella pneumoniae' },
  { pattern: 'cre|carbapenem[ -]?resistan(?:t|ce)|resistant to carbapenems?', marker: 'CRE', names: ENTERIC },
  { pattern: 'b(?:eta)?[ _-]?lact(?:amase)?|penicillinase', marker: 'beta-lactamase' },
  {
    pattern: 'induc(?:ible)?[ _]cli(?:ndamycin)?(?: resistan(?:t|ce))?|d[ -]test',
    marker: 'inducible clindamycin resistance',
  },
];

/** Which organisms a marker can belong to. */
const CARRIERS: Partial<Record<Marker, string>> = {
  MRSA: 'Staphylococcus',
  mecA: 'Staphylococcus',
  VRE: 'Enterococcus',
  'beta-lactamase': 'Bacteria',
  'inducible clindamycin resistance': 'Gram-positive bacteria',
};
export const carrierOf = (marker: Marker) => CARRIERS[marker] ?? 'Gram-negative bacteria';

const ANY = `(?:${SPELLINGS.map(({ pattern }) => pattern).join('|')})\\b`;
const TEST = String.raw`(?:[ _-](?:genes?|screen(?:ing)?|test(?:ing)?|pcr|result|produc\w+|enzyme|phenotype|type|confirmation|status|strain|was|were|is))*`;
const ONE = `${ANY}(?: ?\\(${ANY}\\))?${TEST}`;
/** A comma joins only a list that ends in "and" or "or": in "ESBL, KPC not detected" the ESBL stands. */
const LIST = `${ONE}(?:(?:(?:, ?${ONE})*,? (?:and|or|nor) | ?/ ?)${ONE})*`;
const NO = String.raw`negative(?! for)|neg\b(?! for)|-ve\b|not (?:been )?(?:detected|isolated|present|found|identified|seen|grown|produced)|undetected|absent|excluded|false|(?:no|nil|none)(?: detected| isolated)?(?= ?(?:[.,;)]|$))|\(-\)|-(?= ?(?:[,;)]|$))`;
const YES = String.raw`positive|pos\b|\+ve|\+|detected|present|confirmed|true|yes`;
const MENTION = new RegExp(
  String.raw`\b(?<denied>(?:no|not|non|nil|without|negative for)[ -](?:an? |evidence of |growth of )?)?(?<list>${LIST})` +
    String.raw`(?:[ :=(-]*?(?:(?<no>${NO})|(?<open>pending|to follow|awaited|not (?:tested|done))|${YES}))?`,
  'g',
);
const EACH = new RegExp(`\\b(?:${SPELLINGS.map(({ pattern }) => `(${pattern})`).join('|')})\\b`, 'g');

export interface Mention {
  readonly marker: Marker;
  /** Null while its test is pending. */
  readonly isPresent: boolean | null;
  readonly names: string | undefined;
}

/** Takes the resistance markers out of a text in lower case. */
export function takeMarkers(text: string): { rest: string; mentions: Mention[] } {
  const mentions: Mention[] = [];
  const rest = text.replace(MENTION, (...match: unknown[]) => {
    const { denied, list = '', no, open } = match.at(-1) as Partial<Record<string, string>>;
    const isDenied = (denied ?? no) !== undefined;
    for (const [, ...groups] of list.matchAll(EACH)) {
      const { marker, names, denies } = SPELLINGS[groups.findIndex(Boolean)] ?? {};
      // "Not MSSA" does not say what it is.
      if (!marker || (denies && isDenied)) continue;
      mentions.push({
        marker,
        isPresent: open ? null : !isDenied && !denies,
        names: isDenied || open ? undefined : names,
      });
    }
    // What follows "methicillin-resistant" is denied with it.
    return denied && /^no |^nil |^negative/.test(denied) && /resistant$|producing$/.test(list) ? ' no ' : ' ';
  });
  return { rest, mentions };
}

const markerTests = new Memo<boolean>();

/** Whether this is the name of a test for a marker, such as "ESBL" or "mecA PCR". */
export const isMarkerTest = (name: string): boolean =>
  markerTests.of(name, () => {
    const { rest, mentions } = takeMarkers(name.toLowerCase().replaceAll('_', ' '));
    return mentions.length > 0 && !/[a-z]/.test(rest.replace(/\b(resistance|by|dna|naat?)\b/g, ''));
  });
