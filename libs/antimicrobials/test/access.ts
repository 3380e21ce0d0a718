import { getDrugPage, getLocalCover } from '#antimicrobials/contract';
import { sample } from '#testing/access';

export default () => [
  sample(getDrugPage, { name: 'meropenem' }),
  sample(getLocalCover, { indication: 'Sepsis', regimen: 'ceftriaxone' }),
];
