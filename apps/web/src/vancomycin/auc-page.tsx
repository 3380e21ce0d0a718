import { Navigate, useSearchParams } from 'react-router';
import { bayesianAdviceOn } from '#calculators/domain';
import {
  getAdultModel,
  getChartedCourse,
  getCourse,
  openCourses,
  type DosedDrug,
  type ModelChoice,
} from '#vancomycin/contract';
import { SignedOff } from '../calculators/signed-off';
import { WithPatient, type Chosen } from '../calculators/with-patient';
import { useCall } from '../shared/api/use-call';
import { useLiveList } from '../shared/live/use-live-list';
import { useMay } from '../shared/me';
import { Empty, Failed, Loaded, Loading } from '../shared/states';
import { CourseSheet } from './course-sheet';
import { OpenCourses, coursePath } from './open-courses';

type Props = Chosen & { drug: DosedDrug; adultModel: ModelChoice };

export const AucPage = () => <CoursePage drug="vancomycin" />;

export function CoursePage({ drug }: { drug: DosedDrug }) {
  const usual = useCall(getAdultModel, {});
  const keepsCourses = useMay(getCourse.access);
  const sheetFor = (props: Props) => {
    if (props.chart && keepsCourses) return <PatientsCourse {...props} patientId={props.chart.patient.id} />;
    return (
      <>
        {keepsCourses && <OpenCourses />}
        <CourseSheet {...props} />
      </>
    );
  };
  return (
    <SignedOff content={bayesianAdviceOn(drug)}>
      {() => (
        <Loaded call={usual}>
          {({ model }) => (
            <WithPatient drugs={[`${drug} IV`]}>
              {(chosen) => sheetFor({ ...chosen, drug, adultModel: drug === 'vancomycin' ? model : 'average' })}
            </WithPatient>
          )}
        </Loaded>
      )}
    </SignedOff>
  );
}

/** The course that the address names; or else the patient's open one; or else a new one, from their chart. */
function PatientsCourse({ patientId, ...props }: Props & { patientId: string }) {
  const id = useSearchParams()[0].get('course');
  const { rows, error } = useLiveList(openCourses);
  const charted = useCall(getChartedCourse, { id: patientId, drug: props.drug });
  const saved = useCall(getCourse, { id: id ?? '' }, { enabled: id !== null });
  if (!rows) return error ? <Failed error={error} /> : <Loading />;

  const open = rows.find(({ patient, drug }) => patient.id === patientId && drug === props.drug);
  if (open && !id) return <Navigate to={coursePath(open)} replace />;
  return (
    <Loaded call={charted}>
      {(fromChart) =>
        id === null ? (
          <CourseSheet {...props} fromChart={fromChart} />
        ) : (
          <Loaded call={saved}>
            {(course) =>
              course.drug !== props.drug ? (
                <Navigate to={coursePath(course)} replace />
              ) : course.patient.id === patientId ? (
                <CourseSheet key={`${id} ${course.closed?.at}`} {...props} fromChart={fromChart} course={course} />
              ) : (
                <Empty title="This course is another patient's">Check the link, or choose the patient again.</Empty>
              )
            }
          </Loaded>
        )
      }
    </Loaded>
  );
}
