import { wardCheckStream } from '#intake/domain';
import { DAY_MS, HOUR_MS } from '#kernel';
import type { Story } from './story.js';

const EVERY_MS = 20 * HOUR_MS;

/** A ward that has nothing new to report is confirmed by its pharmacist, so that its lists do not say "stale". */
export const wardCheckStory: Story = ({ admittedMs, leavesMs, entry: { placement } }, _, firstStartMs) => {
  const times = Array.from(
    { length: Math.floor((leavesMs - admittedMs) / EVERY_MS) },
    (_, n) => admittedMs + (n + 1) * EVERY_MS,
  );
  const data = { site: placement.site, ward: placement.ward };
  // Older checks would only slow the first start.
  return times
    .filter((atMs) => atMs > firstStartMs - DAY_MS)
    .map((atMs) => ({
      name: `ward check ${atMs}`,
      atMs,
      role: 'pharmacist',
      play: ({ streams, context }) =>
        streams.create(wardCheckStream, {}, context, () => [{ type: 'WardConfirmed' as const, data }]),
    }));
};
