import { CALCULATORS, REFERENCE_TABLES, type Content } from '#calculators/domain';

export const pathOf = ({ name }: Content) =>
  ({
    'cockcroft-gault': '/CockcroftGault',
    'vancomycin-advice': '/VancAUCCalc',
    'aminoglycoside-advice': '/AminoglycosideCalc',
    'dose-ranges': '/ReferenceData?table=doses',
  })[name] ?? `/Calculators/${name}`;

/** Every calculator and table, with where it is. */
export const DIRECTORY = [
  ...[...CALCULATORS, ...REFERENCE_TABLES].map((each) => ({
    title: each.title,
    group: each.group,
    path: pathOf(each),
  })),
  { title: 'Vancomycin initial dose', group: 'Doses', path: '/VancInitialDoseCalc' },
  { title: 'Vancomycin AUC, Bayesian', group: 'Doses', path: '/VancAUCCalc' },
  { title: 'Gentamicin, amikacin and tobramycin, Bayesian', group: 'Doses', path: '/AminoglycosideCalc' },
  { title: 'Neonatal doses', group: 'Doses', path: '/NeonateDoseCalculator' },
];
