import { viewOf } from '../../follow/following';
import { Framed } from '../../follow/texts';

export const view = viewOf('InfoBox', ({ widget }) => (
  <Framed widget={widget} className="boxed information" icon="information" />
));
