import { Button, Callout } from '@blueprintjs/core';
import { Link } from 'react-router';
import { keysOf } from '#kernel';
import {
  SURVEYS,
  getSurveyWording,
  removeSurveyWording,
  restoreSurveyWording,
  survey as aSurvey,
  uploadSurveyWording,
  type Question,
} from '#surveys/contract';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { FilePicker } from '../shared/file-picker';
import { Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { offerUndo } from '../shared/toast';
import { useAddress } from '../shared/use-address';

const COLUMNS = ['item', 'question', ...[1, 2, 3, 4, 5, 6].map((number) => `option_${number}`)].map((title, index) => ({
  id: title,
  title,
  share: 1,
  text: ({ item, text, options }: Question) => [String(item), text, ...options][index] ?? '',
}));

export function WordingPage() {
  const survey = aSurvey.catch('whoqol').parse(useAddress().get('survey'));
  const wording = useCall(getSurveyWording, { survey });
  const [upload, remove] = [useCommand(uploadSurveyWording), useCommand(removeSurveyWording)];
  const restore = useCommand(restoreSurveyWording);
  async function goBack() {
    if (await remove.run({ survey })) offerUndo('Patients now see the prompts.', () => restore.attempt({ survey }));
  }
  return (
    <>
      <nav className="tabs" aria-label="Surveys">
        {keysOf(SURVEYS).map((each) => (
          <Link key={each} to={`?survey=${each}`} aria-current={each === survey ? 'page' : undefined}>
            {SURVEYS[each].name}
          </Link>
        ))}
      </nav>
      <Loaded call={wording}>
        {({ questions, official }) => (
          <div className="card stack">
            <Callout intent={official ? 'success' : 'warning'}>
              {official
                ? 'Patients see the wording that your health service uploaded.'
                : 'These prompts are not the validated wording, so their scores cannot be compared with published ones.'}{' '}
              A patient opens a survey from the link to their care plan.
            </Callout>
            {upload.allowed && (
              <>
                <p>
                  Download these, put in the wording that you are licensed to use, and keep the order of items and
                  options.
                </p>
                <div className="cluster">
                  <Button
                    text="Download as CSV"
                    onClick={() =>
                      void import('../shared/table/export-csv').then(({ downloadCsv }) =>
                        downloadCsv(`${survey}-wording`, COLUMNS, questions),
                      )
                    }
                  />
                  {official && <Button text="Go back to the prompts" onClick={() => void goBack()} />}
                </div>
                <FilePicker
                  label="Upload the wording (CSV or xlsx, up to 500 kB)"
                  accept=".csv,.xlsx"
                  onPick={(file) => void upload.run({ survey }, { file })}
                />
                <Failure error={upload.error ?? remove.error} />
              </>
            )}
            <SimpleTable
              fullHeight
              label="Questions"
              headers={['Item', 'Question', 'Options']}
              rows={questions.map(({ item, text, options }) => [item, text, options.join(' · ')])}
            />
          </div>
        )}
      </Loaded>
    </>
  );
}
