import type { ReferenceRow, Route } from '#formulary/contract';
import { keysOf } from '#kernel';

const SPELLINGS: Record<Route, string> = {
  po: `po, p o, o, oral, orally, by mouth, per oral, per os, po/ng, ng, ngt, nasogastric, og, orogastric, nj, nasojejunal, peg,
    pej, g tube, j tube, enteral, feeding tube, gastrostomy, jejunostomy`,
  SL: 'sl, subling, sublingual, buccal',
  PR: 'pr, rectal, rectally, per rectum',
  iv: `iv, i v, intravenous, intravenously, iv drip, iv bolus, iv push, ivp, iv infusion, intravenous infusion, ivi, ivinf, intraven, ivb, civi,
    pb, ivpb, ivpca, iv pca, intraosseous, io`,
  im: 'im, i m, imi, intramuscular',
  sub: 'sc, s c, sq, sub, subq, subcut, sub cut, subcutaneous, subcutaneously, csci',
  inhaled: 'ih, inh, inhaled, inhalation, neb, nebulised, nebulized, nebuliser, nebulizer',
  patch: 'td, patch, transdermal',
  // As a route, OD is the right eye. It means once a day only as a frequency.
  TOP: `top, tp, topical, topically, cutaneous, skin, od, os, ou, au, eye, eyes, both eyes, left eye, right eye, each eye,
    ophthalmic, ophth, ocular, intravitreal, ear, ears, both ears, left ear, right ear, otic, aural, nu, nasal, intranasal, pv, vg,
    vaginal`,
  NOT: 'dwell, lock, line lock, catheter lock, flush, iv flush, irr, irrigation, bladder irrigation, intracatheter',
};

export const STARTER_ROUTES: ReferenceRow<'routes'>[] = keysOf(SPELLINGS).flatMap((route) =>
  SPELLINGS[route].split(',').map((text) => ({ text: text.trim(), route })),
);
