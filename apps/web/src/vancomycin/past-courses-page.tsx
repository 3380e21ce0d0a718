import { Checkbox, HTMLSelect } from '@blueprintjs/core';
import { useState } from 'react';
import { formatNumber, plural } from '#kernel';
import { documentedHeaders } from '#kernel/tables';
import { MAX_PAST_COURSES, SIMILAR_STATES, chooseAdultModel, getAdultModel } from '#vancomycin/contract';
import { getModelAccuracy, uploadPastCourses } from '#vancomycin/contract';
import { PAST_COURSE_COLUMNS } from '#vancomycin/domain';
import { CheckedUpload } from '../calculators/checked-upload';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { formatModel } from './patient-fields';

const TEMPLATE = `data:text/csv,${encodeURIComponent(`${documentedHeaders(PAST_COURSE_COLUMNS).join()}\r\n`)}`;
const FEW_LEVELS = 30;

export function PastCoursesPage() {
  const [monthFirst, setMonthFirst] = useState(false);
  return (
    <div className="stack narrow">
      <section className="card stack">
        <p>
          Load earlier courses, to show as similar patients and to test each model on your own. A file has a row for
          each dose (mg), level (mg/L) and creatinine (µmol/L), and at most {plural(MAX_PAST_COURSES, 'course')}. It
          needs no names or patient numbers.{' '}
          <a href={TEMPLATE} download="vancomycin-courses.csv">
            Download a template
          </a>
        </p>
        <Checkbox
          label="Dates are month first (12/31/2027)"
          checked={monthFirst}
          onChange={({ target }) => setMonthFirst(target.checked)}
        />
        <CheckedUpload key={String(monthFirst)} call={uploadPastCourses} label="Choose a file" options={{ monthFirst }}>
          {({ accepted, rejected }) => (
            <>
              <p>
                {plural(accepted, 'course')} can be used.{' '}
                {rejected.length > 0 && 'A course with one of these rows is left out whole.'}
              </p>
              {rejected.length > 0 && (
                <SimpleTable
                  label="Refused rows"
                  headers={['Row', 'Column', 'Reason']}
                  rows={rejected.slice(0, 500).map(({ row, column, reason }) => [row, column, reason])}
                />
              )}
            </>
          )}
        </CheckedUpload>
      </section>
      <Accuracy />
      <ModelChoice />
    </div>
  );
}

function Accuracy() {
  return (
    <section className="card stack" aria-label="Accuracy">
      <h2>How well each model predicts your patients</h2>
      <Loaded call={useCall(getModelAccuracy, {})}>
        {({ rows, courses }) => (
          <>
            {rows.length === 0 ? (
              <p>This needs courses with levels after two different doses.</p>
            ) : (
              <SimpleTable
                label="Bias and error"
                fullHeight
                headers={['Patients', 'Model', 'Levels', 'Bias', 'Error (RMSE)']}
                rows={rows
                  .toSorted((a, b) => Number(b.adult) - Number(a.adult) || a.rmsePercent - b.rmsePercent)
                  .map(({ adult, model, levels, biasPercent: bias, rmsePercent }) => [
                    adult ? 'Adults' : 'Children',
                    formatModel(model),
                    levels < FEW_LEVELS ? `${levels} (too few to judge)` : levels,
                    `${formatNumber(Math.abs(bias), 1)}% too ${bias < 0 ? 'low' : 'high'}`,
                    `${formatNumber(rmsePercent, 1)}%`,
                  ])}
              />
            )}
            <p className="muted">
              Each later level is predicted from the levels before its dose, and compared with what was measured. A
              model is tried only on the patients whom it suits.{' '}
              {courses.map(({ state, count }) => `${SIMILAR_STATES[state]}: ${count}.`).join(' ')}
            </p>
          </>
        )}
      </Loaded>
    </section>
  );
}

function ModelChoice() {
  const choose = useCommand(chooseAdultModel);
  const { model: choices } = chooseAdultModel.input.shape;
  return (
    <Loaded call={useCall(getAdultModel, {})}>
      {({ model }) => (
        <section className="card stack">
          <label className="stack tight">
            <strong>The model that your calculators start with, for an adult</strong>
            <HTMLSelect
              value={model}
              options={choices.options.map((value) => ({ value, label: formatModel(value) }))}
              onChange={({ target }) => void choose.run({ model: choices.parse(target.value) })}
            />
          </label>
          <Failure error={choose.error} />
        </section>
      )}
    </Loaded>
  );
}
