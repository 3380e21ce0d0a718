import { needsText, widgetKind } from '../widget-kind.js';

export const questionKind = widgetKind(
  'Question',
  {},
  { label: 'Question', searchTerms: 'ask decision', blank: () => ({}), faults: needsText },
);
