import { Button } from '@blueprintjs/core';
import { PaperclipIcon } from '@blueprintjs/icons';
import { getChatFile, type MessageRow } from '#chat/contract';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import { useTime } from '../shared/time';
import { LinkCard } from './link-card';

export function Byline({ message: { author, serviceName, at, isEdited } }: { message: MessageRow }) {
  return (
    <p>
      <strong>{author.name}</strong>{' '}
      <span className="muted">{[serviceName, useTime().at(at), isEdited && 'edited'].filter(Boolean).join(' · ')}</span>
    </p>
  );
}

/** The words are shown as they were typed: nothing in them is markup or a link. */
export function MessageBody({ message: { id, text, card, attachment, gone } }: { message: MessageRow }) {
  const download = useDownload(getChatFile);
  if (gone)
    return (
      <p className="muted">
        <em>{gone === 'deleted' ? 'Deleted by its author' : 'Removed by a moderator'}</em>
      </p>
    );
  return (
    <>
      {text && <p className="chat-text">{text}</p>}
      {card && <LinkCard card={card} />}
      {attachment && (
        <div>
          <Button
            variant="outlined"
            icon={<PaperclipIcon />}
            text={
              attachment.title
                ? `${attachment.title} (${attachment.extension.toUpperCase()})`
                : `Download the ${attachment.extension.toUpperCase()} file`
            }
            onClick={() => download.save({ id })}
          />
        </div>
      )}
      <Failure error={download.error} />
    </>
  );
}
