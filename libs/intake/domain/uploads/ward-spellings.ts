import { wardKey } from '#patients/domain';

export interface KnownWard {
  readonly site: string | null;
  readonly ward: string;
}

const MAX_NEW_WARDS = 200;

/** What is left of a name without case, accents, punctuation, spaces, leading zeros and the word "ward". */
function essenceOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('&', ' and ')
    .match(/\p{L}+|\d+|\+/gu);
  const kept = (words ?? []).filter((word) => word !== 'ward');
  // 4-1 is not 41.
  return kept.map((word) => (/^\d/.test(word) ? `${word.replace(/^0+(?=\d)/, '')} ` : word)).join('') || name;
}

const withoutFullStop = (name: string) => name.replace(/(?<=[\p{L}\d)])[\s.,;:]+$/u, '');

/** Gives each ward of a file the spelling that the health service, or else the file's earlier rows, already use. */
export class WardSpellings {
  /** Those that the health service has not heard of. */
  readonly newWards: string[] = [];
  private readonly keys = new Set<string>();
  private readonly sites = new Map<string, string>();
  /** By the essences of site and ward. Under the ward's alone is its first spelling at any site. */
  private readonly wards = new Map<string, KnownWard>();
  private readonly settled = new Map<string, KnownWard>();

  constructor(known: readonly KnownWard[] = []) {
    for (const each of known) this.learn(each);
  }

  of({ site, ward }: KnownWard): KnownWard {
    const written = `${site ?? ''}\n${ward}`;
    if (this.settled.size > 10_000) this.settled.clear();
    const found = this.settled.get(written) ?? this.find({ site, ward });
    this.settled.set(written, found);
    return found;
  }

  private find(written: KnownWard): KnownWard {
    if (this.keys.has(wardKey(written))) return written;
    const { site, ward } = written;
    const known = this.wards.get(this.essence(written));
    if (known) return known;
    const fresh = {
      site: site && (this.sites.get(essenceOf(site)) ?? withoutFullStop(site)),
      ward: this.wards.get(essenceOf(ward))?.ward ?? withoutFullStop(ward),
    };
    this.learn(fresh);
    if (this.newWards.length < MAX_NEW_WARDS) this.newWards.push([fresh.site, fresh.ward].filter(Boolean).join(', '));
    return fresh;
  }

  private essence({ site, ward }: KnownWard): string {
    return `${essenceOf(site ?? '')}\n${essenceOf(ward)}`;
  }

  private learn({ site, ward }: KnownWard): void {
    this.keys.add(wardKey({ site, ward }));
    if (site && !this.sites.has(essenceOf(site))) this.sites.set(essenceOf(site), site);
    for (const key of [this.essence({ site, ward }), essenceOf(ward)])
      if (!this.wards.has(key)) this.wards.set(key, { site, ward });
  }
}
