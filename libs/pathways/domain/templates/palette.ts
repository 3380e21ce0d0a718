import { WIDGET_KINDS, patientGroup, type PatientGroup, type Widget } from '#pathways/contract';
import { PAGE_CALCULATORS } from '../calculators.js';
import { calculate, part, type Script } from './script.js';
import { PAGE_SETS, WIDGET_TEMPLATES } from './sets.js';

export type PaletteItem = {
  readonly label: string;
  readonly group: 'Widgets' | 'Templates' | 'Calculators and tables' | 'Page sets';
  readonly searchTerms: string;
  readonly suitsPatients: readonly PatientGroup[];
} & ({ readonly widget: Widget } | { readonly script: Script });

const EVERYONE = patientGroup.options;

export const PALETTE: PaletteItem[] = [
  ...WIDGET_KINDS.filter(({ type }) => type !== 'Calculator').map(({ type, label, searchTerms }): PaletteItem => ({
    label,
    searchTerms,
    group: 'Widgets',
    suitsPatients: EVERYONE,
    widget: part(type),
  })),
  ...WIDGET_TEMPLATES.map(({ label, widget, forChildren }): PaletteItem => ({
    label,
    widget,
    group: 'Templates',
    searchTerms: 'template code treatment dose',
    suitsPatients: forChildren ? ['child'] : EVERYONE,
  })),
  ...PAGE_SETS.map(({ label, script, forAdults }): PaletteItem => ({
    label,
    script,
    group: 'Page sets',
    searchTerms: 'page set template',
    suitsPatients: forAdults ? ['adult'] : EVERYONE,
  })),
  ...PAGE_CALCULATORS.map(({ name, title, group, suitsPatients }): PaletteItem => ({
    label: title,
    group: 'Calculators and tables',
    suitsPatients,
    widget: calculate(name),
    searchTerms: `calculator ${group} ${name.replaceAll('-', '')} ${suitsPatients.includes('adult') ? '' : 'paediatric kids'}`,
  })),
];
