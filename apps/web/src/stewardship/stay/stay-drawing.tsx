import { cumsum, least, scaleLinear } from 'd3';
import { useState, type PointerEvent } from 'react';
import type { Instant } from '#kernel';
import type { StayTimeline } from '#stewardship/contract';
import { BottomAxis, timeTicks } from '../../shared/charts/axes';
import { useMe } from '../../shared/me';
import { useTime } from '../../shared/time';
import { happeningsIn } from './happenings';
import { MISSED, lanesOf, shapeOf } from './lanes';

const MARGIN = { left: 62, right: 38, bottom: 20 };
const NEAR_PX = 24;

const MARKS = { growth: 'growth', culture: 'no growth', approval: 'code', intervention: 'advice' };

function Legend({ timeline: { courses, marks } }: { timeline: StayTimeline }) {
  const entries = [
    ...(courses.some(({ given }) => given.length > 0) ? [['dose given', 'stay-dose', 'M0,-4v8']] : []),
    ...(courses.some(({ missed }) => missed.length > 0) ? [['not given', 'stay-missed', MISSED]] : []),
    ...[...new Set(marks.map(({ kind }) => kind))].map((kind) => [MARKS[kind], `stay-mark ${kind}`, shapeOf(kind)]),
  ];
  return (
    <p className="stay-legend" aria-hidden>
      {entries.map(([words, className, d]) => (
        <span key={words}>
          <svg width={12} height={14} viewBox="-6 -7 12 14">
            <path className={className} d={d} />
          </svg>
          {words}
        </span>
      ))}
    </p>
  );
}

/** Drugs above results, with cultures and the team's work under them, on one axis of time. */
export function StayDrawing({ timeline, widthPx }: { timeline: StayTimeline; widthPx: number }) {
  const [time, { timeZone }] = [useTime(), useMe().healthService];
  const [pointer, setPointer] = useState<[number, number]>();
  const happenings = happeningsIn(timeline);
  const [left, right, toMs] = [MARGIN.left, widthPx - MARGIN.right, Date.parse(timeline.to)];
  // The axis starts a little before the first thing that there is to draw.
  const firstMs = Math.max(Date.parse(timeline.from), Date.parse(happenings.at(-1)?.at ?? timeline.from));
  const fromMs = firstMs - Math.max((toMs - firstMs) / 30, 3_600_000);
  const scale = scaleLinear([Math.min(fromMs, toMs - 3_600_000), toMs], [left, right]).clamp(true);
  const x = (at: Instant) => scale(Date.parse(at));

  const lanes = lanesOf(timeline, { x, left, right });
  const tops = [0, ...cumsum(lanes, ({ height }) => height)];
  const bottom = tops.at(-1) ?? 0;
  const place = pointer ? tops.findLastIndex((top) => top <= pointer[1]) : -1;
  const distance = ({ at }: { at: Instant }) => Math.abs(x(at) - (pointer?.[0] ?? 0));
  const inLane = happenings.filter((each) => each.lane === lanes[place]?.name && distance(each) < NEAR_PX);
  const near = least(inLane, distance);

  function follow({ currentTarget, clientX, clientY }: PointerEvent) {
    const box = currentTarget.getBoundingClientRect();
    setPointer([clientX - box.left, clientY - box.top]);
  }

  return (
    <>
      <svg
        width={widthPx}
        height={bottom + MARGIN.bottom}
        role="img"
        aria-label={`${lanes.map(({ name }) => name).join(', ')}, over time. The Table button gives the figures.`}
        onPointerMove={follow}
        onPointerDown={follow}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointer(undefined)}
      >
        <BottomAxis
          ticks={timeTicks(scale.invert(left), toMs, (right - left) / 80, timeZone)}
          scale={scale}
          from={0}
          to={bottom}
        />
        {lanes.map(({ name, drawing }, index) => (
          <g key={name} transform={`translate(0,${tops[index]})`}>
            {drawing}
          </g>
        ))}
        {near && <line className="chart-mark" x1={x(near.at)} x2={x(near.at)} y2={bottom} />}
      </svg>
      <Legend timeline={timeline} />
      {near && (
        <div
          className="chart-tooltip"
          style={{ top: Math.max(0, (tops[place] ?? 0) - 48), ...(x(near.at) > widthPx / 2 ? { left } : { right: 0 }) }}
        >
          {inLane
            .filter((each) => Math.abs(x(each.at) - x(near.at)) < 2)
            .slice(0, 3)
            .map(({ lane, text }, index) => (
              <div key={index}>
                <strong>{lane}:</strong> {text}
              </div>
            ))}
          <div>{time.clinical(near)}</div>
        </div>
      )}
    </>
  );
}
