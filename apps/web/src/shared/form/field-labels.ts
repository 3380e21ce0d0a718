import { createContext, use, useLayoutEffect } from 'react';

export interface FieldLabel {
  readonly label: string;
  /** The words for each value, if the field is a choice. */
  readonly options?: Record<string, string>;
}

export const FieldLabels = createContext(new Map<string, FieldLabel>());

/** Notes what a field is called, for the form's error summary and conflict view. */
export function useFieldLabel(name: string, label: string, options?: Record<string, string>): void {
  const labels = use(FieldLabels);
  useLayoutEffect(() => void labels.set(name, { label, options }));
}
