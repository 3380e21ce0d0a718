import { needsText, widgetKind } from '../widget-kind.js';

export const alertKind = widgetKind(
  'Alert',
  {},
  { label: 'Alert', searchTerms: 'warning danger caution red flag', blank: () => ({}), faults: needsText },
);
