import type { Marker } from '#formulary/contract';
import {
  LEAST_ACTIVE_FIRST,
  fitOf,
  isResistant,
  testedAs,
  type Breakpoints,
  type Measurement,
  type Setting,
  type Verdict,
} from './breakpoints.js';
import type { OrganismText } from './organisms.js';
import type { Organism } from './taxonomy.js';

/** An isolate as the laboratory gave it. */
export interface ReportedIsolate {
  readonly organismText: string;
  readonly susceptibilities: readonly { antimicrobialText: string; interpretation: Verdict; mic?: string | null }[];
  readonly measured?: readonly { testText: string; value: string }[];
}

export interface Test {
  readonly drug: string;
  /** The test's name, which may limit it: "Penicillin (meningitis)". */
  readonly text: string;
  readonly verdict: Verdict | null;
  readonly measurement: Measurement | null;
}

/** An isolate as it is understood. */
export interface ReadIsolate {
  /** Null for a text that is not known, and for mixed flora. */
  readonly organism: Organism | null;
  readonly name: string;
  readonly reported: ReportedIsolate;
  readonly text: OrganismText;
  readonly markers: readonly Marker[];
  /** Those of `markers` that follow from its results, and that the laboratory did not state. */
  readonly inferredMarkers: readonly Marker[];
  readonly tests: readonly Test[];
}

export interface TestResult {
  readonly verdict: Verdict;
  /** How it was arrived at, where the laboratory did not give it. */
  readonly inferredFrom: string | null;
}

/** The result for one drug at one site. The laboratory's own stands, unless its MIC fails the breakpoint for meningitis. */
export function resultOf(
  { organism, tests }: Pick<ReadIsolate, 'organism' | 'tests'>,
  drug: string,
  setting: Setting,
  { breakpoints }: { readonly breakpoints: Breakpoints },
): TestResult | null {
  const own = tests.filter((test) => testedAs(test.drug) === testedAs(drug));
  if (own.length === 0) return null;
  const best = Math.max(0, ...own.map(({ text }) => fitOf(text, setting)));
  const fitting = own.filter(({ text }) => fitOf(text, setting) === best);
  const read = ({ measurement }: Test): TestResult[] => {
    const found = organism && measurement && breakpoints.interpret(organism, measurement, setting);
    const what = measurement?.disk === undefined ? 'an MIC' : 'a zone';
    return found ? [{ verdict: found.verdict, inferredFrom: `${what} of ${measurement.value}, by ${found.by}` }] : [];
  };
  const reported = fitting.flatMap(({ verdict }) => (verdict ? [{ verdict, inferredFrom: null }] : []));
  const stricter = setting.site === 'brain' ? own.flatMap(read).filter(({ verdict }) => isResistant(verdict)) : [];
  const all = [...(reported.length > 0 ? reported : fitting.flatMap(read)), ...stricter];
  return all.sort((a, b) => LEAST_ACTIVE_FIRST.indexOf(a.verdict) - LEAST_ACTIVE_FIRST.indexOf(b.verdict))[0] ?? null;
}
