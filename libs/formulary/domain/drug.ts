import type { DrugClass, TrafficLight } from '#formulary/contract';

export interface Drug {
  readonly name: string;
  readonly drugClass: DrugClass;
  /** Other spellings, brands and abbreviations. */
  readonly aliases: readonly string[];
  /** For a combination, the names of its ingredients. */
  readonly ingredients: readonly string[];
  /** Antimicrobials only. */
  readonly trafficLight: TrafficLight | null;
  /** Puts a patient on the class's main list, and not its Other list. */
  readonly watched: boolean;
}

export interface DrugKnowledge {
  readonly drugs: readonly Drug[];
  /** Ingredients that are given only in combinations, each with its other spellings. */
  readonly partners: Readonly<Record<string, readonly string[]>>;
}
