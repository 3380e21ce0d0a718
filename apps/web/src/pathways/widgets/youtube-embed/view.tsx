import { Button } from '@blueprintjs/core';
import { PlayIcon } from '@blueprintjs/icons';
import { useEffect, useState } from 'react';
import { useIsOffline } from '../../../shared/offline/copy';
import { viewOf, type WidgetProps } from '../../follow/following';
import { Framed } from '../../follow/texts';

/** Nothing is asked of YouTube until the user presses play. */
function Video({ widget }: WidgetProps<'YouTubeEmbed'>) {
  const { vidRatio, iFrameString: videoId, validEmbed } = widget.videoEmbedSettings;
  const [isPlaying, setIsPlaying] = useState(false);
  const isOffline = useIsOffline();
  useEffect(() => () => setIsPlaying(false), []);
  return (
    <Framed widget={widget}>
      {isPlaying ? (
        <iframe
          className="video"
          style={{ width: `${vidRatio}%` }}
          title="YouTube video"
          src={`https://www.youtube-nocookie.com/embed/${encodeURIComponent(videoId)}?autoplay=1&rel=0`}
          allow="autoplay; fullscreen"
          sandbox="allow-scripts allow-same-origin allow-presentation"
          referrerPolicy="strict-origin"
        />
      ) : (
        <div>
          <Button
            icon={<PlayIcon />}
            text={isOffline ? 'The video needs a connection' : 'Play from YouTube'}
            disabled={!validEmbed || isOffline}
            onClick={() => setIsPlaying(true)}
          />
        </div>
      )}
    </Framed>
  );
}

export const view = viewOf('YouTubeEmbed', Video);
