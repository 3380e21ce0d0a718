import { viewOf } from '../../follow/following';
import { Framed } from '../../follow/texts';

export const view = viewOf('Alert', ({ widget }) => <Framed widget={widget} className="boxed danger" icon="warning" />);
