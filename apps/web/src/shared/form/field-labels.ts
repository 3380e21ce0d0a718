import { createContext } from 'react';

/** Each field of a form notes its label here, by name, for the error summary. */
export const FieldLabels = createContext(new Map<string, string>());
