import { Button } from '@blueprintjs/core';
import { DocumentIcon, DownloadIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type CSSProperties } from 'react';
import type { MediaItem } from '#media/contract';
import { saveFile } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import './media.css';
import { fetchAsStaff, useMediaUrl, type FetchMedia } from './use-media-file';

interface Props {
  item: MediaItem;
  fetchMedia?: FetchMedia;
}

export function ImageView({ item, fetchMedia, style }: Props & { style?: CSSProperties }) {
  const { url, error } = useMediaUrl(item, fetchMedia);
  const alt = item.description || item.name;
  if (url) return <img className="media-image" src={url} alt={alt} style={style} />;
  return <p className="muted">{error ? `The image could not be loaded. ${error.message}` : 'Loading the image…'}</p>;
}

export function AudioView({ item, fetchMedia }: Props) {
  const { url, error } = useMediaUrl(item, fetchMedia);
  const player = useRef<HTMLAudioElement>(null);
  // A page that has been left is only hidden, and must fall silent.
  useEffect(() => {
    const element = player.current;
    return () => element?.pause();
  }, []);
  return (
    <div className="stack tight">
      <audio ref={player} className="media-audio" controls src={url} aria-label={item.name} />
      <Failure error={error} />
      {item.description && (
        <details>
          <summary className="media-summary">Transcript</summary>
          <p className="media-words">{item.description}</p>
        </details>
      )}
    </div>
  );
}

function PdfFrame({ item, fetchMedia }: Props) {
  const { url, error } = useMediaUrl(item, fetchMedia);
  return url ? <iframe className="media-pdf" title={item.name} src={url} /> : <Failure error={error} />;
}

/** Phones cannot show a PDF within a page, so there it is only offered as a download. */
export function PdfView({
  item,
  fetchMedia = fetchAsStaff,
  name = item.name,
  alwaysVisible = false,
}: Props & { name?: string; alwaysVisible?: boolean }) {
  const [isOpen, setIsOpen] = useState(false);
  const saving = useMutation({ mutationFn: async () => saveFile(await fetchMedia(item)) });
  const canShow = navigator.pdfViewerEnabled;
  return (
    <div className="stack tight">
      <div className="cluster">
        <DocumentIcon />
        <strong>{name}</strong>
        {canShow && !alwaysVisible && (
          <Button text={isOpen ? 'Hide' : 'Show'} aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)} />
        )}
        <Button
          icon={<DownloadIcon />}
          text="Download"
          aria-label={`Download ${name}`}
          loading={saving.isPending}
          onClick={() => saving.mutate()}
        />
      </div>
      {item.description && <p className="muted media-words">{item.description}</p>}
      <Failure error={saving.error} />
      {canShow && (isOpen || alwaysVisible) && <PdfFrame item={item} fetchMedia={fetchMedia} />}
    </div>
  );
}
