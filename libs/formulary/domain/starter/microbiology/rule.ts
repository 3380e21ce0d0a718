import { BODY_SITES, type BodySite, type Marker, type ReferenceRow } from '#formulary/contract';
import { keysOf } from '#kernel';
import { split } from '../family.js';

type Rule = ReferenceRow<'activity'>;

interface Limits {
  readonly markers?: Marker[];
  readonly tested?: string;
  readonly at?: BodySite[];
  readonly given?: Rule['given'];
}

export const EUCAST = 'EUCAST expert rules 3.3, by way of the AMR package';
export const UNVERIFIED = 'Model-written and unverified';

export const outside = (...sites: BodySite[]) => keysOf(BODY_SITES).filter((site) => !sites.includes(site));

/** Organisms and drugs each read `one, another but this, that`. */
export const rulesOf =
  (effect: Rule['effect'], source: string) =>
  (
    name: string,
    organismList: string,
    drugList: string,
    { markers = [], tested, at = [], given = null }: Limits = {},
  ): Rule => {
    const parts = (list: string) => list.split(/\bbut /).map((part) => split(part, ','));
    const [[organisms = [], exceptOrganisms = []], [drugs = [], exceptDrugs = []]] = [
      parts(organismList),
      parts(drugList),
    ];
    return {
      name,
      effect,
      organisms,
      drugs,
      exceptOrganisms,
      exceptDrugs,
      markers,
      tested: split(tested, ','),
      bodySites: at,
      given,
      source,
    };
  };

export const PENICILLIN_G = 'benzylpenicillin, penicillin, procaine benzylpenicillin, benzathine benzylpenicillin';
export const NATURAL_PENICILLINS = `${PENICILLIN_G}, phenoxymethylpenicillin`;
export const AMINOPENICILLINS = 'amoxicillin, ampicillin';
export const AMINOPENICILLINS_WITH_INHIBITOR = 'amoxicillin-clavulanate, ampicillin-sulbactam';
export const ANTISTAPHYLOCOCCALS = 'flucloxacillin, dicloxacillin, cloxacillin, oxacillin, nafcillin';
export const WITH_INHIBITOR = `${AMINOPENICILLINS_WITH_INHIBITOR}, piperacillin-tazobactam, ticarcillin-clavulanate`;
export const OXACILLIN = `${ANTISTAPHYLOCOCCALS}, cefoxitin`;
export const FIRST_GENERATION = 'first-generation cephalosporins';
export const EARLY_CEPHALOSPORINS = `${FIRST_GENERATION}, second-generation cephalosporins`;
export const THIRD_GENERATION = 'third-generation cephalosporins';
export const CEFTRIAXONE = 'ceftriaxone, cefotaxime';
export const IMIPENEM = 'imipenem, imipenem-cilastatin';
export const PLAIN_CARBAPENEMS = `meropenem, ${IMIPENEM}, ertapenem, doripenem`;
export const STREPTOGRAMINS = 'pristinamycin, quinupristin-dalfopristin';
export const NEWER_BETA_LACTAMS =
  'ceftazidime-avibactam, meropenem-vaborbactam, imipenem-cilastatin-relebactam, cefiderocol, aztreonam-avibactam, sulbactam-durlobactam';
/** They do nothing useful against Gram-positive cocci. */
export const GRAM_NEGATIVE_BETA_LACTAMS =
  'ceftazidime, ceftazidime-avibactam, ceftolozane-tazobactam, cefiderocol, cefixime, ceftibuten, aztreonam, aztreonam-avibactam, temocillin, mecillinam, pivmecillinam, sulbactam-durlobactam';
