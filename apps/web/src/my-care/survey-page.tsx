import { Button, Callout } from '@blueprintjs/core';
import { useEffect, useRef, useState } from 'react';
import { Link, useOutletContext } from 'react-router';
import type { MyCare } from '#care-plans/contract';
import { formatInstant, plural, type OutputOf } from '#kernel';
import { SURVEYS, answerMySurvey, getMySurvey, submitMySurvey, type Survey } from '#surveys/contract';
import { useCall } from '../shared/api/use-call';
import { useRetriedCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { Loaded } from '../shared/states';
import { BIG_LINK } from './point-actions';

export const WhoqolPage = () => <SurveyPage survey="whoqol" />;
export const Sf36Page = () => <SurveyPage survey="sf36" />;

const RECALL = { whoqol: 'Think about the last 2 weeks.', sf36: 'Think about the last 4 weeks.' };

function SurveyPage({ survey }: { survey: Survey }) {
  const call = useCall(getMySurvey, { survey });
  return (
    <>
      <h1>{SURVEYS[survey].plainName}</h1>
      <Loaded call={call}>{(saved) => <Questions survey={survey} {...saved} />}</Loaded>
      {survey === 'sf36' && (
        <p className="muted">
          Based on the RAND 36-Item Health Survey 1.0, developed at RAND for the Medical Outcomes Study.
        </p>
      )}
    </>
  );
}

/** One question at a time. It moves on only once the answer is saved, so leaving loses nothing. */
function Questions({
  survey,
  questions,
  answers,
  official,
  sentAt,
}: OutputOf<typeof getMySurvey> & { survey: Survey }) {
  const [save, submit] = [useRetriedCommand(answerMySurvey), useRetriedCommand(submitMySurvey)];
  const [given, setGiven] = useState(
    () => new Map<number, number | null>(answers.map(({ item, option }) => [item, option])),
  );
  const [index, setIndex] = useState(() => Math.max(0, ...given.keys()));
  const { points, timeZone } = useOutletContext<MyCare>();
  const isAsked = points.some(
    ({ point, status }) =>
      point.type === 'survey' && point.survey === survey && (status === 'due' || status === 'late'),
  );
  const [sentHere, setIsSent] = useState<boolean>();
  const isSent = sentHere ?? (sentAt !== null && answers.length === 0 && given.size === 0 && !isAsked);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [index, isSent]);

  const question = questions[index];
  const skipped = questions.filter(({ item }) => !given.get(item));
  const back = (
    <Link className={isSent ? BIG_LINK : undefined} to="/MyCare">
      {isSent ? 'Back to my plan' : 'Finish later'}
    </Link>
  );

  async function answer(item: number, option: number | null) {
    if (save.isPending || !(await save.run({ survey, item, option }))) return;
    setGiven(new Map(given).set(item, option));
    setIndex(index + 1);
  }

  if (isSent) {
    return (
      <>
        <h2 ref={heading} tabIndex={-1}>
          Thank you. Your care team has your answers.
        </h2>
        {sentAt && !sentHere && <p>You sent them on {formatInstant(sentAt, timeZone)}.</p>}
        {back}
        {!sentHere && <Button size="large" text="Answer it again" onClick={() => setIsSent(false)} />}
      </>
    );
  }
  return (
    <>
      <progress aria-label="Progress" max={questions.length} value={index} />
      {question ? (
        <section className="stack" aria-label="Question">
          <p className="muted">{`Question ${index + 1} of ${questions.length}. ${official ? '' : RECALL[survey]}`}</p>
          <h2 ref={heading} tabIndex={-1}>
            {question.text}
          </h2>
          {question.options.map((label, place) => (
            <button
              key={place}
              className="survey-option"
              aria-pressed={given.get(question.item) === place + 1}
              // The second half of a double tap would answer the next question unread.
              onClick={({ detail }) => detail < 2 && void answer(question.item, place + 1)}
            >
              {label}
            </button>
          ))}
        </section>
      ) : (
        <>
          <h2
            ref={heading}
            tabIndex={-1}
          >{`You answered ${questions.length - skipped.length} of ${plural(questions.length, 'question')}`}</h2>
          {skipped[0] && (
            <Button
              size="large"
              text="Go to the first that I skipped"
              onClick={() => setIndex((skipped[0]?.item ?? 1) - 1)}
            />
          )}
          <Button
            intent="primary"
            size="large"
            text="Send my answers"
            loading={submit.isPending}
            onClick={() => void submit.run({ survey }).then((done) => setIsSent(Boolean(done)))}
          />
        </>
      )}
      <Failure error={save.error ?? submit.error} />
      <div className="field-pair">
        <Button size="large" text="Back" disabled={index === 0} onClick={() => setIndex(index - 1)} />
        {question && (
          <Button size="large" text={given.get(question.item) ? 'Next' : 'Skip'} onClick={() => setIndex(index + 1)} />
        )}
      </div>
      <p>Each answer is saved as you go. {back}</p>
      {!official && (
        <Callout icon={null}>These short prompts are not the validated wording of the {SURVEYS[survey].name}.</Callout>
      )}
    </>
  );
}
