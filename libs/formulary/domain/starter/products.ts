import type { ReferenceRow } from '#formulary/contract';
import { split } from './family.js';

/** Each reads `strength: name, name`. */
const LINES = `
  160/800 mg: Bactrim DS, Septra DS, Septrin Forte, Resprim Forte, Co-trimoxazole DS, Cotrimoxazole DS, Co-trimoxazole Forte, Sulfameth Trimethoprim DS, Sulfamethoxazole Trimethoprim DS, TMP SMX DS
  80/400 mg: Bactrim SS, Co-trimoxazole SS, Sulfameth Trimethoprim SS, Sulfamethoxazole Trimethoprim SS, TMP SMX SS
  875/125 mg: Augmentin Duo Forte, Curam Duo Forte
  500/125 mg: Augmentin Duo, Curam Duo
  5 mg: Endone
  30/500 mg: Panadeine Forte, Solpadol, Zapain, Kapake
  8/500 mg: Panadeine
  15/500 mg: Panadeine Extra
  30/300 mg: Tylenol 3
  60/300 mg: Tylenol 4
  12.8/200 mg: Nurofen Plus
  37.5/325 mg: Ultracet, Tramacet, Zaldiar`;

export const STARTER_PRODUCTS: ReferenceRow<'products'>[] = split(LINES, '\n').flatMap((line) => {
  const [strength = '', names] = split(line, ':');
  return split(names, ',').map((name) => ({ name, strength, source: 'Model-written and unverified.' }));
});
