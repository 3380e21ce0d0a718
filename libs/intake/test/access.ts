import { uploadFile } from '#intake/contract';
import { sample } from '#testing/access';

export default () => [sample(uploadFile, { kind: 'ward-list', wait: true }, { file: 'patient_number,ward\nA1,North' })];
