import { records } from '#kernel';
import { prevalenceAuditStream, reportSettingsStream, savedReportStream } from '#reports/domain';

export const savedReportRecords = records({ name: 'saved_reports', version: 1, of: savedReportStream });
export const reportSettingsRecords = records({ name: 'report_settings', version: 1, of: reportSettingsStream });
export const prevalenceAuditRecords = records({ name: 'prevalence_audits', version: 1, of: prevalenceAuditStream });
