import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { getMediaFile, type MediaItem } from '#media/contract';
import { fetchFile } from '../shared/api/use-download';

export type FetchMedia = (item: MediaItem) => Promise<File>;

export const fetchAsStaff: FetchMedia = ({ id, fileId }) => fetchFile(getMediaFile, { id, fileId });

/** An address for a file that needs a session to fetch. Its type is the one that the server read from its content. */
export function useMediaUrl(item: MediaItem, fetchMedia: FetchMedia = fetchAsStaff) {
  const { data, error } = useQuery({
    queryKey: ['media', item.fileId],
    queryFn: () => fetchMedia(item),
    staleTime: Infinity,
  });
  const [made, setMade] = useState<{ file: File; url: string }>();
  useEffect(() => {
    if (!data) return;
    const url = URL.createObjectURL(new Blob([data], { type: item.type }));
    queueMicrotask(() => setMade({ file: data, url }));
    return () => {
      setMade(undefined);
      URL.revokeObjectURL(url);
    };
  }, [data, item.type]);
  return { url: made?.file === data ? made?.url : undefined, error };
}
