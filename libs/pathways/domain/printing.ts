import { MEDIA_KINDS } from '#media/contract';
import { CHART_FACTS, PATIENT_GROUPS, kindOf } from '#pathways/contract';
import type { PathwayDetails, PathwayEdition, Printed, Widget } from '#pathways/contract';
import { printedOf, titleOf } from './content.js';
import { Graph } from './graph.js';

export const formatAudience = ({ audience }: Pick<PathwayDetails, 'audience'>) =>
  audience.map((group) => PATIENT_GROUPS[group]).join(', ');

export const printedDetails = (details: PathwayDetails): string[] =>
  [
    `${details.category} · ${formatAudience(details)}${details.forPatients ? ' · for patients to read' : ''}`,
    details.description,
    details.sources && `Sources: ${details.sources}`,
  ].filter(Boolean);

/** A widget in words, with its file and with where each option leads. */
export function printedIn({ media }: PathwayEdition, widget: Widget, nameOf: (pageId: string | null) => string) {
  const file = media.find(({ id }) => id === kindOf(widget.id).media?.(widget).id);
  const parts: Printed[] = printedOf(widget);
  if (file) parts.push(`On screen, the ${MEDIA_KINDS[file.kind].noun} "${file.name}". ${file.description}`);
  if (widget.id === 'Option')
    parts.push(
      ...widget.options.map(
        ({ text, linksTo, when }) =>
          `${text}: go to ${nameOf(linksTo)}${when ? `. The chart answers so for: ${CHART_FACTS[when]}` : ''}`,
      ),
    );
  return parts;
}

/** A pathway on paper: numbered steps, from the origin outwards. */
export function printPages(edition: PathwayEdition): { heading: string; parts: Printed[] }[] {
  const graph = new Graph(edition.pages);
  const ordered = [...new Set([...graph.from(graph.origin).keys(), ...edition.pages])];
  const numbers = new Map(ordered.map((page, index) => [page._id, `step ${index + 1}`]));
  return ordered.map((page, index) => ({
    heading: `Step ${index + 1}. ${titleOf(page)}`,
    parts: page.widgets.flatMap((widget) => printedIn(edition, widget, (id) => numbers.get(id ?? '') ?? 'nowhere')),
  }));
}
