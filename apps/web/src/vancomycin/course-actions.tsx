import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { closeCourse, getCoursePdf, reviewCourse, startCourse, type CourseRow } from '#vancomycin/contract';
import { useCommand } from '../shared/api/use-command';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import type { Advising } from './use-advice';

interface Props {
  advising: Advising;
  patientId: string | undefined;
  course: CourseRow | undefined;
  version: number | undefined;
  onSaved: (version: number) => void;
}

export function CourseActions({
  advising: { input: inputs, chosen: regimen },
  patientId,
  course,
  version,
  onSaved,
}: Props) {
  const address = useAddress();
  const [start, review] = [useCommand(startCourse), useCommand(reviewCourse)];
  if (!inputs) return null;
  if (!patientId) return <p className="muted no-print">To save a course, choose its patient first.</p>;

  const save = async () => {
    const saved = await (course
      ? review.run({ id: course.id, inputs, regimen }, { version })
      : start.run({ patientId, inputs, regimen }));
    if (!saved) return;
    onSaved(saved.version);
    toast('The course is saved.');
    address.set({ course: saved.id }, { replace: true });
  };
  return (
    <>
      <Failure error={start.error ?? review.error} />
      <div className="no-print">
        <Button
          intent="primary"
          text="Save the course"
          loading={start.isPending || review.isPending}
          onClick={() => void save()}
        />
      </div>
    </>
  );
}

/** The course as it was last saved, with its note and PDF. */
export function SavedCourse({ course: { id, version, note, savedBy, savedAt, closed } }: { course: CourseRow }) {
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
            text="Vancomycin has stopped: close it"
            onClick={() => void close.run({ id }, { version })}
          />
        )}
      </div>
    </section>
  );
}
