import { Link } from 'react-router';
import { plural } from '#kernel';
import { openCourses, type OpenCourse } from '#vancomycin/contract';
import { formatRegimen } from '#vancomycin/domain';
import { useLiveList } from '../shared/live/use-live-list';
import { WaitingCard } from '../shared/live/waiting-card';
import { formatPatient } from '../shared/patient/patient-banner';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';

export const coursePath = ({ id, drug, patient }: Pick<OpenCourse, 'id' | 'drug' | 'patient'>) =>
  `${drug === 'vancomycin' ? '/VancAUCCalc?' : `/AminoglycosideCalc?drug=${drug}&`}patient=${patient.id}&course=${id}`;

export const OpenCoursesCard = () => (
  <WaitingCard
    title="Courses dosed by levels"
    to="/VancAUCCalc"
    list={openCourses}
    summarise={(rows) => ({ text: `${plural(rows.length, 'course')} open.`, waiting: rows.length })}
  />
);

export function OpenCourses() {
  const time = useTime();
  const { rows = [] } = useLiveList(openCourses);
  if (rows.length === 0) return null;
  return (
    <section className="card stack tight no-print">
      <h2>Continue a course</h2>
      <SimpleTable
        label="Open courses"
        headers={['Patient', 'Drug', 'Plan', 'Last saved']}
        rows={rows
          .toSorted((a, b) => b.savedAt.localeCompare(a.savedAt))
          .map(({ id, drug, patient, plan, savedBy, savedAt }) => [
            <Link key={id} to={coursePath({ id, drug, patient })}>
              {formatPatient(patient)}
            </Link>,
            drug,
            plan ? formatRegimen(plan) : 'By levels',
            time.signed(savedBy, savedAt),
          ])}
      />
    </section>
  );
}
