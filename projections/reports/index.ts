import { records } from '#kernel';
import { prevalenceAuditStream, priceListStream, reportSettingsStream, savedReportStream } from '#reports/domain';

export const savedReportRecords = records({ name: 'saved_reports', version: 1, of: savedReportStream });
export const reportSettingsRecords = records({ name: 'report_settings', version: 2, of: reportSettingsStream });
export const prevalenceAuditRecords = records({ name: 'prevalence_audits', version: 1, of: prevalenceAuditStream });
export const priceListRecords = records({ name: 'price_lists', version: 1, of: priceListStream });
