import { formatNumber, plural } from '#kernel';
import { findSimilarCourses, type CourseInputs } from '#vancomycin/contract';
import { isAdult } from '#vancomycin/domain';
import { useCall } from '../shared/api/use-call';
import { useMay } from '../shared/me';
import { useHasPaused } from '../shared/patient/use-patient-search';
import { Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';

const short = ({ dose, interval }: { dose: number; interval: number }) => `${formatNumber(dose)} mg ${interval}-hourly`;

export function SimilarPatients({ inputs, except }: { inputs: CourseInputs; except?: string }) {
  const applies = useMay(findSimilarCourses.access) && isAdult(inputs.patient) && !inputs.patient.haemodialysis;
  const hasPaused = useHasPaused(JSON.stringify(inputs));
  const similar = useCall(findSimilarCourses, { inputs, except }, { enabled: applies && hasPaused });
  if (!applies) return null;

  return (
    <section className="card stack" aria-label="Similar patients">
      <h2>Similar patients of your health service</h2>
      <Loaded call={similar}>
        {({ searched, courses }) =>
          courses.length === 0 ? (
            <p className="muted">There are no earlier courses yet. Closed and uploaded ones appear here.</p>
          ) : (
            <>
              <SimpleTable
                label="Similar courses"
                fullHeight
                headers={['Alike', 'Patient', 'Was given', 'Would have been in target on']}
                rows={courses.map(({ score, patient, given, loadingDose, optimalDoseRegimens: optimal }) => [
                  `${formatNumber(score * 100)}%`,
                  `${patient.ageYears} years, ${formatNumber(patient.weightKg)} kg, creatinine ${formatNumber(patient.creatinine ?? 0)}`,
                  given &&
                    `${short(given)}: AUC ${formatNumber(given.steadyStateAUC)}. At 1.5 times that dose, a load is ${formatNumber(loadingDose ?? 0)} mg.`,
                  optimal.map(short).join('; ') || 'No usual regimen',
                ])}
              />
              <p className="muted">
                The nearest of {plural(searched, 'course')}. They describe other patients, and are not advice for this
                one.
              </p>
            </>
          )
        }
      </Loaded>
    </section>
  );
}
