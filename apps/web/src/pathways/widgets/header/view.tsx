import { plainTextOf } from '#kernel/rich-text';
import { viewOf } from '../../follow/following';
import { Framed } from '../../follow/texts';

export const view = viewOf('Header', ({ widget }) => {
  const words = plainTextOf(widget.text);
  return <Framed widget={widget} lead={words && <h4 className="widget-heading">{words}</h4>} />;
});
