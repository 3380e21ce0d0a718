import { BODY_SITES, type BodySite, type Marker, type ReferenceRow, type Route } from '#formulary/contract';
import { unique } from '#kernel';
import type { Drug } from '../drug.js';
import { holdsWords, keyOf } from '../words.js';
import { isResistant, type Breakpoints, type Setting } from './breakpoints.js';
import type { MicrobiologyTables } from './tables.js';
import type { Organism } from './taxonomy.js';
import { resultOf, type ReadIsolate, type TestResult } from './test-results.js';

type Row = ReferenceRow<'activity'>;

/** Best first. `likely` is what is usual for the organism, with no test to say so. */
export const ACTIVITIES = ['active', 'likely', 'unknown', 'unreliable', 'inactive'] as const;

export interface Activity {
  readonly verdict: (typeof ACTIVITIES)[number];
  readonly reason: string;
  /** The rule's source, where the answer is inferred and not the laboratory's own. */
  readonly source: string | null;
  /** It is this isolate's own resistance, and not the species' or a matter of the site. */
  readonly isAcquired: boolean;
  /** It is susceptible only at increased exposure. */
  readonly needsHighDose?: true;
}

export interface Exposure {
  readonly drug: Drug;
  /** Null where it is not known, which is taken as whichever route suits. */
  readonly route: Route | null;
  readonly site: BodySite;
  /** The patient's other drugs, by name. */
  readonly alongside?: readonly string[];
}

interface Rule extends Row {
  readonly organismNames: readonly string[];
  readonly exceptNames: readonly string[];
  readonly drugNames: ReadonlySet<string>;
}

const ANYWHERE: Setting = { site: 'other', isOral: null };
const answer = (verdict: Activity['verdict'], reason: string, source: string | null = null, isAcquired = false) => ({
  verdict,
  reason,
  source,
  isAcquired,
});
const byRule = (verdict: Activity['verdict'], { name, source, markers }: Rule) =>
  answer(verdict, name, source ?? 'local rule', markers.length > 0);

/** The drugs that a rule's word stands for: a name, a class such as "cephalosporins", a category or a property.
 * Unlike in the safety tables, a name never takes in its combinations: an inhibitor changes what a drug treats. */
export function drugsOfTerm(term: string, { matcher, drugs }: MicrobiologyTables): string[] {
  const single = keyOf(term).replace(/s$/, '');
  const named = matcher.named(term);
  // "Penicillin" is a drug, and "penicillins" a class.
  if (named && (single === keyOf(term) || keyOf(named.name) !== single)) return [named.name];
  return drugs
    .filter(
      ({ drugClass, category, family, properties }) =>
        drugClass === 'antimicrobial' &&
        (category === single || holdsWords(family, single) || properties.some((each) => each === term)),
    )
    .map(({ name }) => name);
}

/** Answers whether a drug, by a route, treats an isolate at a site. */
export class Activities {
  private all: Rule[] | undefined;
  private readonly byOrganism = new Map<Organism | null, { rules: Rule[]; byDrug: Map<string, Rule[]> }>();

  constructor(private readonly knowledge: MicrobiologyTables & { readonly breakpoints: Breakpoints }) {}

  of(isolate: ReadIsolate, exposure: Exposure): Activity {
    const { drug, route, site, alongside = [] } = exposure;
    const rules = this.applying(isolate.organism, isolate.markers, exposure);
    const first = (...effects: Row['effect'][]) => rules.find(({ effect }) => effects.includes(effect));
    const setting = { site, isOral: route === null ? null : route === 'po' };
    const reach = this.reach(exposure);
    if (reach?.verdict === 'inactive') return reach;

    const pair = rules.find(
      ({ effect, drugNames }) =>
        effect === 'together' && [...drugNames].every((name) => name === drug.name || alongside.includes(name)),
    );
    if (pair) return byRule('likely', pair);
    const own = resultOf(isolate, drug.name, setting, this.knowledge);
    const tested = own && this.ofResult(own, drug.name, site);
    if (tested?.verdict === 'inactive') return tested;
    const barred = first('intrinsic', 'inactive');
    if (barred) return byRule('inactive', barred);
    const followed = tested ?? this.followed(isolate, rules, setting);
    if (followed?.verdict === 'inactive') return followed;
    const presumed = followed ? undefined : first('presumedInactive');
    if (presumed) return byRule('inactive', presumed);
    const doubt = first('unreliable');
    if (doubt) return byRule('unreliable', doubt);
    const usual = first('presumedActive');
    return (
      reach ?? followed ?? (usual ? byRule('likely', usual) : answer('unknown', `There is no result for ${drug.name}`))
    );
  }

  /** Why a drug fails at a site whatever the organism, if it does. */
  reach(exposure: Exposure): Activity | null {
    const { drug, route, site } = exposure;
    if (route === 'inhaled' && site !== 'lung')
      return answer('inactive', `Inhaled ${drug.name} does not reach ${BODY_SITES[site]}`, 'unverified');
    const rules = this.applying(null, [], exposure);
    const [barred, doubt] = ['inactive', 'unreliable'].map((wanted) => rules.find(({ effect }) => effect === wanted));
    return barred ? byRule('inactive', barred) : doubt ? byRule('unreliable', doubt) : null;
  }

  /** Whether every isolate of the species resists the drug. */
  isIntrinsic(organism: Organism, drug: string): boolean {
    return this.rulesFor(organism, drug).some(({ effect }) => effect === 'intrinsic');
  }

  /** Whether a marker makes the drug useless at any site, whatever its test. */
  isDefeated({ organism, markers }: ReadIsolate, drug: string): boolean {
    return this.rulesFor(organism, drug).some(
      (rule) =>
        rule.effect === 'inactive' &&
        rule.bodySites.length === 0 &&
        rule.markers.some((each) => markers.includes(each)),
    );
  }

  /** The markers that an isolate's results show. */
  markersOf(isolate: Pick<ReadIsolate, 'organism' | 'tests'>): Marker[] {
    const shows = ({ effect, tested }: Rule) =>
      effect === 'marks' &&
      tested.some((drug) => isResistant(resultOf(isolate, drug, ANYWHERE, this.knowledge)?.verdict));
    return isolate.tests.length === 0
      ? []
      : unique(
          this.entryOf(isolate.organism)
            .rules.filter(shows)
            .flatMap(({ markers }) => markers),
        );
  }

  private ofResult({ verdict, inferredFrom }: TestResult, drug: string, site: BodySite): Activity {
    const source = inferredFrom && 'the breakpoint table';
    const told = inferredFrom
      ? `It is ${verdict} to ${drug} from ${inferredFrom}`
      : `The laboratory reports ${drug} ${verdict}`;
    if (isResistant(verdict)) return answer('inactive', told, source, true);
    if (verdict === 'S') return answer('active', told, source);
    const { standard } = this.knowledge;
    if (site === 'brain') return answer('unreliable', `${told}, which is not enough in the CSF`, source, true);
    if (verdict === 'SDD' || standard === 'EUCAST')
      return { ...answer('active', `${told}: susceptible at increased exposure`, source), needsHighDose: true };
    if (!standard)
      return answer(
        'unknown',
        `${told}, and the health service has not said whether that is EUCAST's or CLSI's`,
        source,
      );
    return answer(
      site === 'bladder' ? 'unknown' : 'unreliable',
      `${told}, which under CLSI is intermediate`,
      source,
      true,
    );
  }

  /** What the result for another drug says of this one. Resistance comes first. */
  private followed(isolate: ReadIsolate, rules: readonly Rule[], setting: Setting): Activity | null {
    const answers = rules.flatMap((rule): Activity[] => {
      if (!rule.effect.startsWith('follows')) return [];
      return rule.tested.flatMap((drug) => {
        const isRuledOut = drug === 'oxacillin' && isolate.text.ruledOut.includes('MRSA');
        const result = resultOf(isolate, drug, setting, this.knowledge);
        const found = result
          ? this.ofResult(result, drug, setting.site)
          : isRuledOut && answer('active', 'It is reported as meticillin-susceptible');
        if (!found || (rule.effect === 'followsResistant' && found.verdict !== 'inactive')) return [];
        if (rule.effect === 'followsSusceptible' && found.verdict !== 'active') return [];
        return { ...found, reason: `${found.reason}. ${rule.name}`, source: rule.source ?? 'local rule' };
      });
    });
    return answers.sort((a, b) => ACTIVITIES.indexOf(b.verdict) - ACTIVITIES.indexOf(a.verdict))[0] ?? null;
  }

  private applying(organism: Organism | null, markers: readonly Marker[], { drug, route, site }: Exposure): Rule[] {
    const given = route === 'po' || route === 'PR' ? 'oral' : route === 'iv' || route === 'im' ? 'injected' : null;
    return this.rulesFor(organism, drug.name).filter(
      (rule) =>
        (rule.markers.length === 0 || rule.markers.some((marker) => markers.includes(marker))) &&
        (rule.bodySites.length === 0 || rule.bodySites.includes(site)) &&
        (rule.given === null || rule.given === given),
    );
  }

  private rulesFor(organism: Organism | null, drug: string): Rule[] {
    const { rules, byDrug } = this.entryOf(organism);
    const own = byDrug.get(drug) ?? rules.filter(({ drugNames }) => drugNames.has(drug));
    byDrug.set(drug, own);
    return own;
  }

  private entryOf(organism: Organism | null) {
    const has = (name: string) => organism?.lineage.includes(name) ?? false;
    const entry = this.byOrganism.get(organism) ?? {
      rules: this.rules.filter(
        (rule) => (rule.organisms.length === 0 || rule.organismNames.some(has)) && !rule.exceptNames.some(has),
      ),
      byDrug: new Map<string, Rule[]>(),
    };
    this.byOrganism.set(organism, entry);
    return entry;
  }

  private get rules(): Rule[] {
    if (this.all) return this.all;
    const { knowledge } = this;
    const expanded = new Map<string, string[]>();
    const drugsOf = (terms: readonly string[]) =>
      terms.flatMap((term) => expanded.get(term) ?? expanded.set(term, drugsOfTerm(term, knowledge)).get(term) ?? []);
    const namesOf = (texts: readonly string[]) =>
      texts.flatMap(
        (text) => (knowledge.organisms.taxonomy.called(text) ?? knowledge.organisms.named(text))?.name ?? [],
      );
    const every = knowledge.drugs.filter(({ drugClass }) => drugClass === 'antimicrobial').map(({ name }) => name);
    return (this.all = knowledge.data.activity.map((row) => {
      const except = drugsOf(row.exceptDrugs);
      const drugNames = new Set(
        (row.drugs.length > 0 ? drugsOf(row.drugs) : every).filter((name) => !except.includes(name)),
      );
      const [organismNames, exceptNames] = [namesOf(row.organisms), namesOf(row.exceptOrganisms)];
      return Object.assign({}, row, { organismNames, exceptNames, drugNames, tested: drugsOf(row.tested) });
    }));
  }
}
