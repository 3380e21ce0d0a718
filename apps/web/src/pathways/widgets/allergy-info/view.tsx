import { Allergies } from '../../../shared/patient/patient-banner';
import { useFollowing, viewOf, type WidgetProps } from '../../follow/following';
import { Framed } from '../../follow/texts';

function AllergyInfo({ widget }: WidgetProps<'AllergyInfo'>) {
  const { bedside } = useFollowing();
  return (
    <Framed widget={widget} className="boxed caution" icon="warning">
      {bedside && (
        <p>
          {bedside.patient ? (
            <>
              On the chart: <Allergies patient={bedside.patient} />
            </>
          ) : (
            "Check the patient's recorded allergies."
          )}
        </p>
      )}
    </Framed>
  );
}

export const view = viewOf('AllergyInfo', AllergyInfo);
