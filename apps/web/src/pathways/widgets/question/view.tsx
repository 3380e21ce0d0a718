import { viewOf } from '../../follow/following';
import { Framed, Words } from '../../follow/texts';

export const view = viewOf('Question', ({ widget }) => (
  <Framed
    widget={widget}
    lead={
      <div className="question">
        <Words value={widget.text} />
      </div>
    }
  />
));
