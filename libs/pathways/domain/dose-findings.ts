import { MAX_CHECKED_TREATMENTS, type Finding, type PathwayContent } from '#pathways/contract';
import { widgetsIn, type Pages } from './content.js';

export const dosesToCheck = ({ details: { title, audience }, pages }: PathwayContent) => ({
  title,
  audience,
  treatments: widgetsIn(pages)
    .flatMap((widget) =>
      widget.id === 'Treatment' ? { widgetId: widget._id, lines: widget.treatmentSettings.lines } : [],
    )
    .filter(({ lines }) => lines.some(({ dose }) => dose !== null))
    .slice(0, MAX_CHECKED_TREATMENTS),
});

/** They are warnings, since a service's own guideline may rightly differ from the table. */
export const doseFindings = (pages: Pages, doubts: readonly { widgetId: string; message: string }[]): Finding[] =>
  doubts.flatMap(({ widgetId, message }) => {
    const page = pages.find(({ widgets }) => widgets.some(({ _id }) => _id === widgetId));
    return page
      ? { severity: 'warning', rule: 'doseTable', message: `Treatment: ${message}`, pageId: page._id, widgetId }
      : [];
  });
