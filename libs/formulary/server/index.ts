import { DrugMatcher, STARTER_DRUGS } from '#formulary/domain';
import type { Reads } from '#platform/projector';

const starterMatcher = new DrugMatcher(STARTER_DRUGS);

/**
 * The drug matcher of the health service that `reads` is confined to. Every service uses the starter drugs. Orders
 * keep their raw text and are matched here on each read, so a corrected match needs no rebuild.
 */
export const matcherOf: (reads: Reads) => Promise<DrugMatcher> = () => Promise.resolve(starterMatcher);
