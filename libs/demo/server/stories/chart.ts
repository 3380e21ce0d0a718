import type { Context } from '#kernel';
import type { Source } from '#patients/contract';
import { applyWardListEntry, leaveWard, wardKey, type WardListEntry } from '#patients/domain';
import type { Scene, Story } from './story.js';

const feed = ({ now }: Context): Source => ({ kind: 'hl7', time: now, importId: null });

export const reporting = (name: string, atMs: number, entry: WardListEntry): Scene => ({
  name,
  atMs,
  play: ({ charts, context }) =>
    charts.change(entry.number, context, (chart) => applyWardListEntry(chart, entry, feed(context))),
});

export const chartStory: Story = ({ admittedMs, leavesMs, entry, review, illness }) => [
  reporting('admission', admittedMs, entry),
  ...(illness ? [reporting('review', review.atMs, review.entry)] : []),
  {
    name: 'discharge',
    atMs: leavesMs,
    play: ({ charts, context }) =>
      charts.change(entry.number, context, (chart) =>
        chart ? leaveWard(chart, new Set([wardKey(entry.placement)]), feed(context)) : [],
      ),
  },
];
