import {
  CLASS_OF_CATEGORY,
  type FormularyHit,
  type Listing,
  type ReferenceData,
  type Standard,
  type TableName,
} from '#formulary/contract';
import { groupBy, keysOf, unique } from '#kernel';
import { Allergies } from './allergies.js';
import { Amounts } from './amounts.js';
import { SHORT_FOR_CLASS } from './class-names.js';
import { DoseTable } from './dose-table.js';
import { DrugTerms } from './drug-terms.js';
import { unlisted, withPolicy, type Drug } from './drug.js';
import { Frequencies } from './frequencies.js';
import { Interactions } from './interactions.js';
import { DrugMatcher } from './matcher.js';
import { Activities } from './microbiology/activity.js';
import { Breakpoints } from './microbiology/breakpoints.js';
import { Organisms } from './microbiology/organisms.js';
import { Specimens } from './microbiology/specimens.js';
import { applyChanges, rowKey, rowsIn, type Change, type Entry } from './reference-data.js';
import { Routes } from './routes.js';
import { SearchIndex } from './search.js';
import { STARTER_DATA } from './starter/index.js';
import { Syndromes } from './syndromes.js';
import { keyOf } from './words.js';

/** All that one health service knows of drugs at one moment: the starter data with its own changes. It never changes. */
export class Knowledge {
  readonly data: ReferenceData;
  readonly drugs: readonly Drug[];
  readonly matcher: DrugMatcher;
  readonly amounts: Amounts;
  readonly doses: DoseTable;
  readonly drugTerms: DrugTerms;
  readonly interactions: Interactions;
  readonly allergies: Allergies;
  readonly routes: Routes;
  readonly frequencies: Frequencies;
  readonly organisms: Organisms;
  readonly specimens: Specimens;
  readonly activities: Activities;
  readonly breakpoints: Breakpoints;
  /** Null until the health service has said which its laboratory uses. */
  readonly standard: Standard | null;
  readonly syndromes: Syndromes;
  private readonly tables: Record<TableName, Map<string, Entry>>;
  private readonly listings: Map<string, Listing[]>;
  private readonly byCode: Map<string, Drug>;
  private readonly bySite = new WeakMap<Drug, Map<string | null, Drug>>();
  private index: SearchIndex | undefined;

  constructor(private readonly changes: readonly Change[] = []) {
    this.tables = applyChanges(STARTER_DATA, changes);
    const tables = keysOf(this.tables).map((table) => [table, rowsIn(this.tables[table])]);
    this.data = Object.fromEntries(tables) as ReferenceData;
    this.listings = groupBy(this.data.listings, ({ drug }) => keyOf(drug));
    this.drugs = this.data.drugs.map((facts) => withPolicy(facts, this.listingOf(facts.name, null)));
    this.byCode = new Map(this.drugs.flatMap((drug) => drug.codes.map((code) => [keyOf(code), drug])));
    this.amounts = new Amounts(this.data.products);
    this.doses = new DoseTable(this.data.doses);
    this.routes = new Routes(this.data.routes);
    this.frequencies = new Frequencies(this.data.frequencies);
    this.organisms = new Organisms(this.data.organisms, this.data['laboratory-texts']);
    this.specimens = new Specimens(this.data.specimens, this.data['laboratory-texts']);
    this.standard = this.data.laboratory[0]?.standard ?? null;
    this.activities = new Activities(this);
    this.breakpoints = new Breakpoints(this);
    this.syndromes = new Syndromes(this.data.syndromes);
    this.matcher = new DrugMatcher(this.drugs, this.data.matches, this.routes);
    this.drugTerms = new DrugTerms(this.data.drugGroups, this.drugs, this.matcher);
    this.interactions = new Interactions(this.data.interactions, this.drugTerms);
    this.allergies = new Allergies(this.drugs, this.matcher, this.drugTerms);
  }

  /** What would be known if this listing were saved. */
  withListing(row: Listing): Knowledge {
    return new Knowledge([...this.changes, { table: 'listings', key: rowKey('listings', row), revision: 0, row }]);
  }

  entries(table: TableName): ReadonlyMap<string, Entry> {
    return this.tables[table];
  }

  /** The name under which a drug stands in the formulary, whether or not there are facts about it. */
  nameOf(text: string): string | undefined {
    return this.matcher.named(text)?.name ?? this.listingsOf(text)[0]?.drug;
  }

  listingsOf(drug: string): readonly Listing[] {
    return this.listings.get(keyOf(drug)) ?? [];
  }

  /** The site's own listing, or else the health service's. A shortage in the whole service holds at every site. */
  listingOf(drug: string, site: string | null): Listing {
    const at = (wanted: string | null) =>
      this.listingsOf(drug).find((each) => keyOf(each.site ?? '') === keyOf(wanted ?? ''));
    const [own, general] = [at(site), at(null)];
    if (!own || own === general || !general?.shortage) return own ?? general ?? unlisted(drug);
    return {
      ...own,
      shortage: unique([own.shortage ?? general.shortage, general.shortage]).join(' '),
      alternatives: unique([...own.alternatives, ...general.alternatives]),
    };
  }

  /** A drug with the traffic light that it has at one site. */
  atSite(drug: Drug, site: string | null): Drug {
    const known = this.bySite.get(drug)?.get(site);
    if (known) return known;
    const differs = this.listingsOf(drug.name).some((each) => each.site);
    const here = differs ? withPolicy(drug, this.listingOf(drug.name, site)) : drug;
    this.bySite.set(drug, (this.bySite.get(drug) ?? new Map<string | null, Drug>()).set(site, here));
    return here;
  }

  /** The antimicrobial of a susceptibility result, by its laboratory code ("CRO") or its name. */
  antimicrobialTested(text: string): Drug | null {
    const [drug, other] = this.matcher.match(text, null).drugs;
    const found = this.byCode.get(keyOf(text)) ?? (other ? undefined : drug);
    return found?.drugClass === 'antimicrobial' ? found : null;
  }

  search(text: string, site: string | null, most: number): { total: number; hits: FormularyHit[] } {
    const found = (this.index ??= new SearchIndex(this.searchable())).search(text);
    // "Amoxicillin/clavulanic acid tablets" names the combination, and not its first half.
    const meant = found[0]?.isNear ? this.matcher.drugsNamedIn(text).map(({ name }) => name) : [];
    if (meant.length > 0) found.sort((a, b) => Number(meant.includes(b.name)) - Number(meant.includes(a.name)));
    const hits = found.slice(0, most).map((each) => {
      const [drug, listing] = [this.matcher.named(each.name), this.listingOf(each.name, site)];
      const { listed, trafficLight } = drug ? withPolicy(drug, listing) : listing;
      return { ...each, family: drug?.family ?? null, listed, trafficLight, inShortage: listing.shortage !== null };
    });
    return { total: found.length, hits };
  }

  searchable() {
    const known = this.drugs.map(({ name, aliases, sharedBrands, ingredients, family, category }) => ({
      name,
      brands: [...aliases, ...sharedBrands, ...ingredients],
      classes: [
        family,
        ...(SHORT_FOR_CLASS[family ?? ''] ?? []),
        category,
        CLASS_OF_CATEGORY[category],
        category === 'antibacterial' && 'antibiotic',
      ]
        .filter((each) => typeof each === 'string')
        .flatMap((each) => [each, `${each}s`]),
    }));
    const listedOnly = [...this.listings.values()]
      .flatMap((listings) => listings.slice(0, 1))
      .filter(({ drug }) => !this.matcher.named(drug))
      .map(({ drug }) => ({ name: drug, brands: [], classes: [] }));
    return [...known, ...listedOnly];
  }
}

export const STARTER_KNOWLEDGE = new Knowledge();
