import { useState } from 'react';
import { z } from 'zod';
import { VANCOMYCIN_ADVICE } from '#calculators/domain';
import {
  courseInputs,
  getAdultModel,
  getChartedCourse,
  umolL,
  type CourseInputs,
  type ModelChoice,
} from '#vancomycin/contract';
import { SignedOff } from '../calculators/signed-off';
import { useWorksheet } from '../calculators/use-worksheet';
import { WithPatient, type Chosen } from '../calculators/with-patient';
import { FromChart, Warnings } from '../calculators/worksheet-parts';
import { useCall } from '../shared/api/use-call';
import { NumberField } from '../shared/form/fields';
import { useMay } from '../shared/me';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { AdviceView } from './advice-view';
import { PatientFields, patientFrom, withModel } from './patient-fields';
import { useAdvice, type Choice } from './use-advice';

const worksheet = courseInputs.pick({ patient: true, mic: true }).extend({ creatinineUmolL: umolL, model: z.string() });

export function InitialPage() {
  const usual = useCall(getAdultModel, {});
  return (
    <SignedOff content={VANCOMYCIN_ADVICE}>
      {() => (
        <Loaded call={usual}>
          {({ model }) => (
            <WithPatient drugs={['vancomycin IV']}>
              {(chosen) => <Predictor {...chosen} adultModel={model} />}
            </WithPatient>
          )}
        </Loaded>
      )}
    </SignedOff>
  );
}

function Predictor({ chart, values: charted, adultModel }: Chosen & { adultModel: ModelChoice }) {
  const { now } = useTime();
  const creatinine = charted.creatinineUmolL;
  const mayPull = useMay(getChartedCourse.access);
  const { data: course } = useCall(
    getChartedCourse,
    { id: chart?.patient.id ?? '' },
    { enabled: mayPull && chart !== undefined },
  );
  const { form, values } = useWorksheet(worksheet, {
    patient: patientFrom(charted),
    mic: 1,
    model: '',
    creatinineUmolL: creatinine?.isOld === false ? creatinine.value : null,
  });

  // While the chart's own value stands, those before it show whether the kidneys are changing.
  const isCharted = values.creatinineUmolL === creatinine?.value && creatinine?.isOld === false;
  const typed = [{ at: now, umolL: values.creatinineUmolL as unknown }];
  const creatinines: unknown[] = isCharted && course?.creatinines.length ? course.creatinines : typed;
  const labs: CourseInputs['labs'] = course?.labs ?? [];
  const draft = withModel({ ...values, creatinines, labs }, adultModel);

  return (
    <div className="worksheet lopsided">
      <section className="card worksheet-fields" aria-label="The patient">
        <div className="wide">
          <NumberField form={form} name="creatinineUmolL" label="Creatinine (µmol/L)" />
          <FromChart form={form} name="creatinineUmolL" charted={creatinine} />
        </div>
        <PatientFields form={form} charted={charted} adultModel={adultModel} />
      </section>
      <div className="stack">
        {Boolean(course?.doses.length) && !chart?.recentVancomycin && (
          <Warnings
            warnings={['This patient has already had vancomycin, which this page ignores. Use the AUC calculator.']}
          />
        )}
        <AdviceView advising={useAdvice(draft, chart?.recentVancomycin, useState<Choice>())} values={draft} />
      </div>
    </div>
  );
}
