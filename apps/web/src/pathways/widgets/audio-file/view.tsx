import { AudioView } from '../../../media/media-views';
import { useFollowing, useMediaItem, viewOf, type WidgetProps } from '../../follow/following';
import { Framed, MissingFile } from '../../follow/texts';

function Recording({ widget }: WidgetProps<'AudioFile'>) {
  const item = useMediaItem(widget.audioSettings.associatedAudioID);
  const { fetchMedia } = useFollowing();
  return <Framed widget={widget}>{item ? <AudioView item={item} fetchMedia={fetchMedia} /> : <MissingFile />}</Framed>;
}

export const view = viewOf('AudioFile', Recording);
