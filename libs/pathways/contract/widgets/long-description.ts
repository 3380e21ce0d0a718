import { needsText, widgetKind } from '../widget-kind.js';

export const longDescriptionKind = widgetKind(
  'LongDescription',
  {},
  { label: 'Long description', searchTerms: 'text paragraph list', blank: () => ({}), faults: needsText },
);
