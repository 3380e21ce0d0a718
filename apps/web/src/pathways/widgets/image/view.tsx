import { ImageView } from '../../../media/media-views';
import { useFollowing, useMediaItem, viewOf, type WidgetProps } from '../../follow/following';
import { Framed, MissingFile } from '../../follow/texts';

function Picture({ widget }: WidgetProps<'Image'>) {
  const { width, height, position, imageName, associatedImageID } = widget.imageSettings;
  const item = useMediaItem(associatedImageID);
  const { fetchMedia } = useFollowing();
  return (
    <Framed widget={widget}>
      <figure style={{ textAlign: position }}>
        {item ? (
          <ImageView
            item={item}
            fetchMedia={fetchMedia}
            style={{ width: width ?? undefined, height: height ?? undefined }}
          />
        ) : (
          <MissingFile />
        )}
        {imageName && <figcaption className="muted">{imageName}</figcaption>}
      </figure>
    </Framed>
  );
}

export const view = viewOf('Image', Picture);
