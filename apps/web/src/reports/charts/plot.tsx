import { useState, type PointerEvent, type ReactNode } from 'react';
import type { Group, MeasureInfo, Section } from '#reports/contract';
import { formatFigure, formatInterval, formatParts } from '#reports/domain';
import type { OpenRows } from '../use-drill';

export interface DrawingProps {
  section: Section;
  /** The chosen measure, and its place among the section's. */
  measure: MeasureInfo;
  index: number;
  widthPx: number;
  open: OpenRows | undefined;
}

/** Spread on a shape, it gives the shape a tooltip and makes a click open its rows. */
type Mark = (
  group: Group,
  index: number,
) => { className: string; onPointerMove: (event: PointerEvent) => void; onClick: () => void };

const ruler = new OffscreenCanvas(1, 1).getContext('2d');
if (ruler) ruler.font = '12px system-ui, sans-serif';

export const textWidthPx = (text: string) => ruler?.measureText(text).width ?? text.length * 7;

export function cutTo(widthPx: number, text: string): string {
  if (textWidthPx(text) <= widthPx + 0.5) return text;
  let kept = text;
  while (kept.length > 1 && textWidthPx(`${kept}…`) > widthPx) kept = kept.slice(0, -1);
  return `${kept}…`;
}

/** The `svg` of a report's chart. The keyboard reaches the same figures through the table view. */
export function Plot(
  props: Pick<DrawingProps, 'widthPx' | 'open'> & {
    section: Pick<Section, 'title' | 'measures'>;
    heightPx: number;
    /** When the drawing is wider than its frame, it scrolls. */
    drawnWidthPx?: number;
    children: (mark: Mark) => ReactNode;
  },
) {
  const { section, widthPx, heightPx, drawnWidthPx = widthPx, open, children } = props;
  const [tip, setTip] = useState<{ group: Group; index: number; x: number; y: number }>();
  const mark: Mark = (group, index) => {
    const measure = section.measures[index];
    const leads = open && measure && group.figures[index]?.value !== null;
    return {
      className: `chart-target ${leads ? 'leads' : ''}`,
      onPointerMove: ({ clientX, clientY }) => setTip({ group, index, x: clientX, y: clientY }),
      onClick: () => leads && open(measure, group),
    };
  };
  const [figure, before, measure] = tip
    ? [tip.group.figures[tip.index], tip.group.before?.[tip.index], section.measures[tip.index]]
    : [];

  return (
    <div
      className="chart-scroll"
      {...(drawnWidthPx > widthPx && { tabIndex: 0, role: 'group', 'aria-label': `${section.title}, which scrolls` })}
    >
      <svg
        width={drawnWidthPx}
        height={heightPx}
        role="img"
        aria-label={`${section.title}. The Table button gives the figures.`}
        onPointerLeave={() => setTip(undefined)}
      >
        {children(mark)}
      </svg>
      {tip && figure && measure && (
        <div
          className="chart-tooltip following"
          style={{ top: tip.y + 16, ...(tip.x > innerWidth / 2 ? { right: innerWidth - tip.x } : { left: tip.x }) }}
        >
          <div>{tip.group.labels.join(' · ')}</div>
          <strong>{`${measure.label}: ${formatFigure(figure, measure)}`}</strong>
          <div>{[formatParts(figure, measure), formatInterval(figure)].filter(Boolean).join(' · ')}</div>
          {before && <div>Period before: {formatFigure(before, measure)}</div>}
          {tip.group.signal}
        </div>
      )}
    </div>
  );
}
