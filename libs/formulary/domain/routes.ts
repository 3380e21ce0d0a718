import type { ReferenceRow, Route } from '#formulary/contract';
import { phraseOf, wordsOf } from './words.js';

export type { Route };

export const isInjected = (route: Route | null) => route === 'iv' || route === 'im' || route === 'sub';

/** Beside a drug's name these mean something else: "OD" is once a day, and "PR" prolonged release. */
const UNCLEAR_IN_A_NAME =
  /^(od|os|ou|au|ad|as|pr|tp|pb|io|it|ih|inh|nu|ng|og|sub|top|skin|peg|ears?|eyes?|lock|flush|nasal|cutaneous|bladder)$/;

export class Routes {
  private readonly byPhrase: Map<string, Route>;

  constructor(rows: readonly ReferenceRow<'routes'>[]) {
    this.byPhrase = new Map(rows.map(({ text, route }) => [phraseOf(text), route]));
  }

  /** Null for a route that is missing or not known, or that offers a choice of different ones. */
  read(text: string | null): Route | null {
    return this.byPhrase.get(phraseOf(text ?? '')) ?? this.onlyOneIn(wordsOf(text ?? ''));
  }

  /** The route that a drug's own text names, as in "Ciprofloxacin ORAL 500 mg". */
  within(drugText: string): Route | null {
    return this.onlyOneIn(wordsOf(drugText).filter((word) => !UNCLEAR_IN_A_NAME.test(word)));
  }

  private onlyOneIn(words: string[]): Route | null {
    const [route = null, ...others] = new Set(words.flatMap((word) => this.byPhrase.get(word) ?? []));
    return others.length === 0 ? route : null;
  }
}

const MODIFIED_RELEASE =
  /\b(m\/?r|s\/?r|c\/?r|e\/?r|xr|xl|(modified|sustained|slow|controlled|extended|prolonged).release|targin\w*|\w*contin|continus|mst|mxl|ms mono|kapanol|kadian|zomorph|jurnista|longtec|oxyneo|xtampza|hysingla)\b/i;

export const isModifiedRelease = (drugText: string) => MODIFIED_RELEASE.test(drugText);
