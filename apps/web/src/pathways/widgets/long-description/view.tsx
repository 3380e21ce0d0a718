import { viewOf } from '../../follow/following';
import { Framed } from '../../follow/texts';

export const view = viewOf('LongDescription', Framed);
