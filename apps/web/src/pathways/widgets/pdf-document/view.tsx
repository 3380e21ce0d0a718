import { UNNAMED_PDF } from '#pathways/contract';
import { PdfView } from '../../../media/media-views';
import { useFollowing, useMediaItem, viewOf, type WidgetProps } from '../../follow/following';
import { Framed, MissingFile } from '../../follow/texts';

function Document({ widget }: WidgetProps<'pdfdocument'>) {
  const { pdfName, alwaysVisible, associatedPDFID } = widget.pdfSettings;
  const item = useMediaItem(associatedPDFID);
  const { fetchMedia } = useFollowing();
  const name = pdfName && pdfName !== UNNAMED_PDF ? pdfName : undefined;
  return (
    <Framed widget={widget} className="boxed outlined">
      {item ? (
        <PdfView item={item} fetchMedia={fetchMedia} name={name} alwaysVisible={alwaysVisible} />
      ) : (
        <MissingFile />
      )}
    </Framed>
  );
}

export const view = viewOf('pdfdocument', Document);
