import { phraseOf } from './words.js';

/** `TOP` acts where it is put. `NOT` never reaches the patient as treatment: a line lock, say. */
export type Route = 'po' | 'iv' | 'im' | 'sub' | 'PR' | 'inhaled' | 'patch' | 'TOP' | 'NOT';

const SPELLINGS: Record<Route, string> = {
  po: `po, p o, oral, orally, by mouth, per oral, po ng, ng, ngt, nasogastric, og, orogastric, nj, nasojejunal, peg, pej,
    g tube, j tube, enteral, gastrostomy, jejunostomy, sl, subling, sublingual, buccal`,
  iv: `iv, i v, intravenous, intravenously, iv drip, iv bolus, iv push, ivp, iv infusion, intravenous infusion, ivi, civi,
    pb, ivpb, ivpca, iv pca, intraosseous, io`,
  im: 'im, i m, imi, intramuscular',
  sub: 'sc, s c, sq, sub, subq, subcut, subcutaneous, csci',
  PR: 'pr, rectal, rectally, per rectum',
  inhaled: 'ih, inh, inhaled, inhalation, neb, nebulised, nebulized',
  patch: 'td, patch, transdermal',
  // As a route, OD is the right eye. It means once a day only as a frequency.
  TOP: `top, tp, topical, topically, cutaneous, skin, od, os, ou, eye, eyes, both eyes, left eye, right eye, each eye,
    ophthalmic, ocular, ear, ears, both ears, left ear, right ear, otic, aural, nu, nasal, intranasal, pv, vg, vaginal`,
  NOT: 'dwell, lock, line lock, catheter lock, flush, irr, irrigation, bladder irrigation',
};

const ROUTES = new Map(
  Object.entries(SPELLINGS).flatMap(([route, spellings]) =>
    spellings.split(',').map((spelling) => [phraseOf(spelling), route as Route]),
  ),
);

/** Null for a route that is missing or not known. */
export const readRoute = (text: string | null): Route | null => ROUTES.get(phraseOf(text ?? '')) ?? null;
