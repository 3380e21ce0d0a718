import { ANTIBACTERIAL_DOSES } from './antibacterials.js';
import { ANTITHROMBOTIC_DOSES } from './antithrombotics.js';
import { CEPHALOSPORIN_DOSES } from './cephalosporins.js';
import { OPIOID_DOSES } from './opioids.js';
import { OTHER_ANTI_INFECTIVE_DOSES } from './other-anti-infectives.js';
import { PENICILLIN_DOSES } from './penicillins.js';

export const STARTER_DOSES = [
  PENICILLIN_DOSES,
  CEPHALOSPORIN_DOSES,
  ANTIBACTERIAL_DOSES,
  OTHER_ANTI_INFECTIVE_DOSES,
  ANTITHROMBOTIC_DOSES,
  OPIOID_DOSES,
].flat();
