import { needsText, widgetKind } from '../widget-kind.js';

export const infoBoxKind = widgetKind(
  'InfoBox',
  {},
  { label: 'Information box', searchTerms: 'note tip advice', blank: () => ({}), faults: needsText },
);
