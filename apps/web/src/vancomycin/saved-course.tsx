import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { capitalised } from '#kernel';
import { closeCourse, getCoursePdf, type CourseRow } from '#vancomycin/contract';
import { useCommand } from '../shared/api/use-command';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import { useTime } from '../shared/time';
import { useAddress } from '../shared/use-address';

/** The course as it was last saved, with its note and PDF. */
export function SavedCourse({ course: { id, version, drug, note, savedBy, savedAt, closed } }: { course: CourseRow }) {
  const [time, address] = [useTime(), useAddress()];
  const [pdf, close] = [useDownload(getCoursePdf), useCommand(closeCourse)];
  const [isClosing, setIsClosing] = useState(false);
  return (
    <section className="card stack" aria-label="Saved course">
      <h2>Saved by {time.signed(savedBy, savedAt)}</h2>
      {closed && <Callout intent="primary">Closed by {time.signed(closed.by, closed.at)}.</Callout>}
      <p className="vancomycin-note">{note}</p>
      <Failure error={pdf.error ?? close.error} />
      <div className="cluster no-print">
        <Button text="Download the PDF" loading={pdf.isPending} onClick={() => pdf.save({ id })} />
        {closed && <Button text="Start a new course" onClick={() => address.set({ course: null })} />}
        {!closed && !isClosing && <Button text="Close the course…" onClick={() => setIsClosing(true)} />}
        {!closed && isClosing && (
          <Button
            intent="danger"
            text={`${capitalised(drug)} has stopped: close it`}
            onClick={() => void close.run({ id }, { version })}
          />
        )}
      </div>
    </section>
  );
}
