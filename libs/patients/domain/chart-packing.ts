import { fingerprintsOf, type Packing } from '#kernel';
import type { Topic } from '#patients/contract';
import type { Chart, KeyedClaim } from './chart-state.js';

/** A long stay has tens of thousands of these, and a source seldom speaks again of any but the last few. */
const NUMEROUS: readonly Topic[] = ['ResultReported', 'AdministrationReported'];
export const SLOTS_KEPT = 150;

interface Packed extends Pick<Chart, 'identity' | 'leftOut' | 'lastSave'> {
  readonly claims: [Topic, [slot: string, KeyedClaim[]][]][];
  readonly linkedIds: string[];
  readonly checked: string[];
}

/** A chart's snapshot holds everything but its older results and doses. */
export const chartPacking: Packing<Chart, Packed> = {
  version: 1,
  pack({ identity, claims, leftOut: earlier, linkedIds, checked, lastSave }) {
    const leftOut = { ...earlier };
    const kept = [...claims].map(([topic, bySlot]): Packed['claims'][number] => {
      const slots = [...bySlot];
      const older = NUMEROUS.includes(topic) ? slots.splice(0, slots.length - SLOTS_KEPT) : [];
      if (older.length > 0) leftOut[topic] = (leftOut[topic] ?? '') + fingerprintsOf(older.map(([slot]) => slot));
      return [topic, slots];
    });
    return { identity, claims: kept, leftOut, linkedIds: [...linkedIds], checked: [...checked], lastSave };
  },
  unpack: ({ claims, linkedIds, checked, ...rest }) => ({
    ...rest,
    claims: new Map(claims.map(([topic, slots]) => [topic, new Map(slots)])),
    linkedIds: new Set(linkedIds),
    checked: new Set(checked),
    others: [],
  }),
};
