import {
  CLASS_OF_CATEGORY,
  type DrugClass,
  type DrugFacts,
  type Listing,
  type TrafficLight,
} from '#formulary/contract';

/** A drug's facts, with the health service's policy on it. */
export interface Drug extends DrugFacts {
  /** Null for a drug that has no stewardship list, such as a laxative. */
  readonly drugClass: DrugClass | null;
  readonly listed: boolean;
  readonly trafficLight: TrafficLight | null;
  /** Puts a patient on the class's main list, and not its Other list. */
  readonly watched: boolean;
}

/** What holds for a drug that the formulary does not mention. */
export const unlisted = (drug: string): Listing => ({
  drug,
  site: null,
  listed: false,
  trafficLight: null,
  watched: false,
  approver: null,
  shortage: null,
  notes: null,
  indications: [],
  alternatives: [],
  pathways: [],
  toolkits: [],
  sources: [],
});

export function withPolicy(facts: DrugFacts, listing: Listing): Drug {
  const drugClass = CLASS_OF_CATEGORY[facts.category];
  const { listed } = listing;
  // An antimicrobial that is off the formulary needs approval, whatever light it was left with.
  const trafficLight = !listed && drugClass === 'antimicrobial' ? 'red' : listing.trafficLight;
  const watched = listing.watched || !listed || trafficLight === 'yellow' || trafficLight === 'red';
  return { ...facts, drugClass, listed, trafficLight, watched };
}
