import { needsText, widgetKind } from '../widget-kind.js';

export const headerKind = widgetKind(
  'Header',
  {},
  { label: 'Header', searchTerms: 'heading title section', blank: () => ({}), faults: needsText },
);
